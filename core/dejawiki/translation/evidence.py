"""What speaks for and against an aligned passage being a translation."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import log, log1p
from typing import NamedTuple

import numpy as np

from dejawiki.spans import Match, overlap
from dejawiki.text.document import Flags, Floats
from dejawiki.translation.alignment import Alignment, word_evidence
from dejawiki.translation.links import Side

_SURE = 0.4


class Figures(NamedTuple):
    evidence: float
    """The logarithm of the words' evidence, added up."""
    density: float
    """The evidence for each word, on the side where it is weaker."""
    linked: float
    """The share of the content words that have a counterpart."""
    ordinary_linked: float
    """The same without names and numbers, which any text on the subject shares."""
    disorder: float
    """How far counterparts stand apart, as a share of their sentences."""
    length_gap: float
    words: float
    paragraph_share: float
    other_numbers: float
    """The share of numbers without a counterpart, on the side where it is smaller."""
    other_names: float
    behind_rival: float = 0.0
    """How much more evidence another place has for the same words of the draft."""
    crowd: float = 0.0
    """The evidence of the third such place, as a share of this one's: high for formulaic text."""


@dataclass(frozen=True)
class Weighed:
    page_id: int
    match: Match
    pairs: list[Match]
    evidence: float
    figures: Figures


def weigh(page_id: int, alignment: Alignment) -> Weighed:
    draft, source, match = alignment.draft, alignment.source, alignment.match
    ours, theirs = _Tally(draft), _Tally(source)
    for bead in alignment.beads:
        words = draft.words(bead.draft), source.words(bead.source)
        lifts, strengths = alignment.lifts[words], alignment.strengths[words]
        ours.add(words[0], lifts, strengths, source.length(bead.source))
        theirs.add(words[1], lifts.T, strengths.T, draft.length(bead.draft))
    pairs = list(_counterparts(alignment))
    evidence = max(0.0, (ours.evidence + theirs.evidence) / 2)
    characters = [
        sum(end - start for start, end in map(side.span, spans))
        for side, spans in zip((draft, source), zip(*alignment.beads, strict=True), strict=True)
    ]
    figures = Figures(
        evidence=log1p(evidence),
        density=min(side.evidence / (side.count + 4) for side in (ours, theirs)),
        linked=(ours.linked() + theirs.linked()) / 2,
        ordinary_linked=(ours.linked(ordinary=True) + theirs.linked(ordinary=True)) / 2,
        disorder=(sum(apart for _, apart in pairs) + 0.5) / (len(pairs) + 2),
        length_gap=abs(log((characters[0] + 20) / (characters[1] + 20))),
        words=log(ours.count + theirs.count),
        paragraph_share=ours.count / len(draft.forms),
        other_numbers=min(ours.unlinked(draft.numbers), theirs.unlinked(source.numbers)),
        other_names=min(ours.unlinked(draft.names), theirs.unlinked(source.names)),
    )
    return Weighed(page_id, match, [pair for pair, _ in pairs], evidence, figures)


def against_rivals(passage: Weighed, passages: Sequence[Weighed]) -> Figures:
    """A rival's evidence counts by the share of its words that it has in common with the passage."""
    span = passage.match.draft
    rivals = [
        rival.evidence * overlap(span, rival.match.draft) / overlap(rival.match.draft, rival.match.draft)
        for rival in passages
        if rival is not passage
    ]
    best, _, third, *_ = sorted([*rivals, 0.0, 0.0, 0.0], reverse=True)
    own = passage.evidence + 1
    return passage.figures._replace(behind_rival=max(0.0, log((best + 1) / own)), crowd=min(1.0, third / own))


class _Tally:
    """One side's words in the beads, with the strength of each one's best link."""

    def __init__(self, side: Side) -> None:
        self._side = side
        self._inside = np.zeros(len(side.forms), bool)
        self._strengths = np.zeros(len(side.forms))
        self.evidence = 0.0
        self.count = 0

    def add(self, words: slice, lifts: Floats, strengths: Floats, other_length: int) -> None:
        self._inside[words] = True
        self._strengths[words] = strengths.max(axis=1)
        self.evidence += float(
            word_evidence(self._side.expected[words], lifts.max(axis=1), other_length).sum()
        )
        self.count += len(lifts)

    def linked(self, *, ordinary: bool = False) -> float:
        chosen = self._inside & ~(self._side.names | self._side.numbers) if ordinary else self._inside
        return float((self._strengths[chosen].sum() + 0.5) / (self._side.expected[chosen].sum() + 2))

    def unlinked(self, kind: Flags) -> float:
        strengths = self._strengths[self._inside & kind]
        return float((strengths < _SURE).sum() / (len(strengths) + 1))


def _counterparts(alignment: Alignment) -> Iterator[tuple[Match, float]]:
    """Each of the draft's words with its best link, the nearest of equals, and how far off that is."""
    draft, source = alignment.draft, alignment.source
    for bead in alignment.beads:
        rows, columns = draft.words(bead.draft), source.words(bead.source)
        strengths = alignment.strengths[rows, columns]
        apart = np.abs(np.subtract.outer(*((np.arange(size) + 0.5) / size for size in strengths.shape)))
        for row, column in enumerate((strengths * (1 - apart / 2)).argmax(axis=1).tolist()):
            if strengths.item(row, column) >= _SURE:
                pair = Match(draft.word_spans[rows.start + row], source.word_spans[columns.start + column])
                yield pair, apart.item(row, column)
