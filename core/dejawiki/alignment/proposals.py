"""From seeds to the boxes worth a closer look, and to the copies that need none."""

from typing import NamedTuple

import numpy as np

from dejawiki.alignment.gaps import BREAK
from dejawiki.alignment.seeds import LONG_RUN, Clusters, Seeds, closest_lines, find_seeds, gather
from dejawiki.text.document import Document, Flags, Floats, Ints

Box = tuple[int, int, int, int]
"""The first word and the word after the last, in the draft and then in the source."""

SHORTEST_COPY = 15
_STRAY_WEIGHT, _STRAY_DENSITY = 2.5, 0.2
"""Seeds of less weight than this, in all or for each word, gather beside a copy by chance."""
_OVERSHOOT = 2
_GUESS_WEIGHT = 3.0
_SURE_WEIGHT = 6.0
_CLEAR_WEIGHT = 12.0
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
    copies, copied = _copies(seeds, clusters, marks)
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


def _copies(seeds: Seeds, clusters: Clusters, marks: tuple[Ints, Ints]) -> tuple[list[Box], Flags]:
    """The long runs of the clusters that hold little else, and which clusters those are.

    Several runs in a cluster are copies of their own if each is whole sentences. Otherwise they are one
    passage with edits in it.
    """
    long = (seeds.weights >= LONG_RUN).nonzero()[0]
    copied = np.zeros(len(clusters.weights), bool)
    runs: dict[int, list[Box]] = {}
    for cluster, box in zip(clusters.members[long].tolist(), seeds.boxes.T[long].tolist(), strict=True):
        runs.setdefault(cluster, []).append(box)
    copies = []
    for cluster, boxes in runs.items():
        words = sum(after - first for first, after, _, _ in boxes)
        other_words = clusters.boxes[1, cluster] - clusters.boxes[0, cluster] - words
        stray = max(_STRAY_WEIGHT, _STRAY_DENSITY * other_words)
        if words < SHORTEST_COPY or clusters.weights[cluster] - words >= stray:
            continue
        trimmed = [_trimmed(box, marks) for box in boxes]
        if len(boxes) == 1 or all(whole for _, whole in trimmed):
            copies += [box for box, _ in trimmed]
            copied[cluster] = True
    return copies, copied


def _trimmed(box: Box, marks: tuple[Ints, Ints]) -> tuple[Box, bool]:
    """A run less the word or two that neighbouring sentences share by chance; is it whole sentences?"""
    first, after, start, end = box
    ours, theirs = marks
    steps = range(_OVERSHOOT + 1)
    head = next((n for n in steps if (ours[first + n] | theirs[start + n]) & BREAK), None)
    tail = next((n for n in steps if (ours[after - n] | theirs[end - n]) & BREAK), None)
    whole = head is not None and tail is not None
    head, tail = head or 0, tail or 0
    return (first + head, after - tail, start + head, end - tail), whole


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
