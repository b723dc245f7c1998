"""From seeds to the boxes worth a closer look, and to the copies that need none."""

from typing import NamedTuple

import numpy as np

from dejawiki.alignment.copies import Box, find_copies
from dejawiki.alignment.gaps import BREAK
from dejawiki.alignment.seeds import Seeds, closest_lines, find_seeds, gather
from dejawiki.text.document import Document, Floats, Ints

_GUESS_WEIGHT = 3.0
_SURE_WEIGHT = 6.0
"""Every cluster this heavy is proposed."""
_CLEAR_WEIGHT = 12.0
"""Without a cluster this heavy, the closest pair of lines is proposed too."""
_WORDS_PER_GUESS = 600
_SUMMARY_WEIGHT = 4.0
_LONGEST_SUMMARISED = 4000
_MOST_SUMMARIES = 8
_NO_FENCES = np.empty((2, 0), np.int64)


class Proposals(NamedTuple):
    copies: list[Box]
    boxes: Ints
    """A column for each; the clusters among them stand heaviest first."""
    weights: Floats
    fences: Ints
    """The starts and the ends of the draft's paragraphs that have no seed. No passage reaches across one."""


def propose(draft: Document, source: Document, marks: tuple[Ints, Ints]) -> Proposals:
    seeds = find_seeds(draft, source)
    if not len(seeds.weights):
        return Proposals([], *closest_lines(draft, source, marks), _NO_FENCES)
    # A line that ends without a full stop may only have been wrapped.
    opens_paragraph = marks[0] & BREAK == BREAK
    paragraphs = opens_paragraph.cumsum()
    clusters = gather(seeds, paragraphs)
    copies, copied = find_copies(seeds, clusters, (draft.ids, source.ids), marks)
    weights = np.where(copied, 0, clusters.weights)
    heaviest = weights.max()
    if copies and heaviest < _GUESS_WEIGHT:
        return Proposals(copies, clusters.boxes[:, :0], weights[:0], _NO_FENCES)
    # Of the light clusters, a text gets a few guesses in proportion to its length.
    guesses = min(2 + len(draft) // _WORDS_PER_GUESS, np.count_nonzero(weights >= _GUESS_WEIGHT))
    order = np.argsort(-weights, kind="stable")[: max(guesses, np.count_nonzero(weights >= _SURE_WEIGHT), 1)]
    parts = [Seeds(clusters.boxes[:, order], weights[order])]
    if len(weights) > 1:
        parts.insert(0, _summaries(Seeds(clusters.boxes, clusters.weights), paragraphs))
    if not copies and heaviest < _CLEAR_WEIGHT:
        parts.append(closest_lines(draft, source, marks))
    boxes, all_weights = zip(*parts, strict=True)
    fences = _fences(opens_paragraph.nonzero()[0], seeds)
    return Proposals(copies, np.concatenate(boxes, axis=1), np.concatenate(all_weights), fences)


def _fences(openings: Ints, seeds: Seeds) -> Ints:
    started, ended = np.sort(seeds.boxes[:2])
    paragraphs = np.array([openings[:-1], openings[1:]])
    return paragraphs[:, started.searchsorted(paragraphs[1]) == ended.searchsorted(paragraphs[0], "right")]


def _summaries(clusters: Seeds, paragraphs: Ints) -> Seeds:
    """Stretches of the draft whose clusters lie scattered over a far longer stretch of the source."""
    boxes, weights, members = gather(clusters, paragraphs, sides=(0,))
    heaviest = np.zeros(len(weights))
    np.maximum.at(heaviest, members, clusters.weights)
    ours, theirs = boxes[1] - boxes[0], boxes[3] - boxes[2]
    scattered = (weights - heaviest >= np.maximum(_SUMMARY_WEIGHT / 2, weights / 8)) & (theirs > 1.5 * ours)
    wide = (scattered & (weights >= _SUMMARY_WEIGHT) & (theirs <= _LONGEST_SUMMARISED)).nonzero()[0]
    wide = wide[np.argsort(-weights[wide], kind="stable")[:_MOST_SUMMARIES]]
    return Seeds(boxes[:, wide], weights[wide])
