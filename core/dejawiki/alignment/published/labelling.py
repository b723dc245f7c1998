"""Kong et al. 2019: alignment as the labelling of each sentence's best match."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

import numpy as np
from rapidfuzz.distance import Jaro

from dejawiki.alignment.published.merging import hull, neighbourhoods
from dejawiki.alignment.published.sentences import (
    SENTENCE_GAP,
    cosines,
    screened,
    sentence_edges,
    sentence_match,
    sentence_terms,
    term_overlap,
)
from dejawiki.measures.arithmetic import gram_overlap
from dejawiki.spans import Match, Span
from dejawiki.text.document import Document

LabelSet = Literal["01", "BMEN"]
OUTSIDE = ("0", "N")
_LONGEST_COMPARED = 1000
"""In characters. Jaro's similarity takes quadratic time."""


class Observation(NamedTuple):
    cosine: float
    dice: float
    jaccard: float
    jaro: float


type Labeller = Callable[[list[Observation]], list[str]]


class Chain(NamedTuple):
    """One item for each sentence of the draft."""

    partners: list[int]
    observations: list[Observation]


def observe(draft: Document, source: Document, truth: Sequence[Match] | None = None) -> Chain:
    """Pairs each sentence with the source's closest by cosine.

    For training, the `truth` confines a reused sentence to its passage's source, and others to the rest.
    """
    ours, theirs = sentence_terms(draft), sentence_terms(source)
    chain = Chain([], [])
    if not theirs:
        return chain
    owners = np.array(_owners(source, [case.source for case in truth or []]))
    wanted = _owners(draft, [case.draft for case in truth or []])
    for terms, row, owner in zip(ours, cosines(ours, theirs), wanted, strict=True):
        partner = int((row + 2 * (owners == owner)).argmax())
        other = theirs[partner]
        letters = (" ".join(side)[:_LONGEST_COMPARED] for side in (terms, other))
        jaro = Jaro.similarity(*letters) if terms else 0
        chain.partners.append(partner)
        chain.observations.append(
            Observation(row[partner], term_overlap(terms, other), gram_overlap(terms, other, 1).jaccard, jaro)
        )
    return chain


def true_labels(draft: Document, truth: Sequence[Match], labels: LabelSet) -> list[str]:
    """0 or 1; or a passage's Beginning, Middle and End, and None. A passage of one sentence is a B."""
    owners = [-1, *_owners(draft, [case.draft for case in truth]), -1]
    if labels == "01":
        return ["0" if owner < 0 else "1" for owner in owners[1:-1]]
    return [
        "N" if owner < 0 else "B" if owner != before else "E" if owner != after else "M"
        for before, owner, after in zip(owners, owners[1:], owners[2:], strict=False)
    ]


def passages(draft: Document, source: Document, chain: Chain, labels: list[str]) -> list[Match]:
    """A labelled stretch takes its source from the largest group of its sentences' partners."""
    found = []
    for first, after in _stretches(labels):
        pairs = [sentence_match(here, chain.partners[here]) for here in range(first, after)]
        largest = max(neighbourhoods(pairs, after - first, SENTENCE_GAP), key=len)
        found.append(Match((first, after), hull(largest).source))
    return screened(draft, source, found)


def align(draft: Document, source: Document, labeller: Labeller) -> list[Match]:
    chain = observe(draft, source)
    return passages(draft, source, chain, labeller(chain.observations)) if chain.partners else []


def _stretches(labels: list[str]) -> Iterator[Span]:
    first = None
    for at, (before, label) in enumerate(pairwise(["N", *labels, "N"])):
        if first is not None and (label in OUTSIDE or label == "B" or before == "E"):
            yield first, at
            first = None
        if first is None and label not in OUTSIDE:
            first = at


def _owners(document: Document, spans: list[Span]) -> list[int]:
    """For each sentence, the number of the span that holds its middle word, or -1."""
    edges = sentence_edges(document)
    middles = document.starts[(edges[:-1] + edges[1:]) // 2]
    owners = np.full(len(middles), -1)
    for number, (start, end) in enumerate(spans):
        owners[(middles >= start) & (middles < end)] = number
    numbers: list[int] = owners.tolist()
    return numbers
