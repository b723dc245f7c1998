"""Exact copies, which need no model: long runs with little else around them."""

import numpy as np
from rapidfuzz.distance import Indel

from dejawiki.alignment.gaps import BREAK
from dejawiki.alignment.seeds import LONG_RUN, Clusters, Seeds
from dejawiki.text.document import Flags, Ints

type Box = tuple[int, int, int, int]
"""The first word and the word after the last, in the draft and then in the source."""

type Sides = tuple[Ints, Ints]

SHORTEST_COPY = 15
_STRAY_WEIGHT, _STRAY_DENSITY = 2.5, 0.2
"""Seeds of less weight than this, in all or for each word, gather beside a copy by chance."""
_OVERSHOOT = 2
_LONGEST_REST = 25
_LEAST_LIKENESS = 0.5


def find_copies(seeds: Seeds, clusters: Clusters, ids: Sides, marks: Sides) -> tuple[list[Box], Flags]:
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
            copies += [box if whole else _completed(box, ids, marks) for box, whole in trimmed]
            copied[cluster] = True
    return copies, copied


def _trimmed(box: Box, marks: Sides) -> tuple[Box, bool]:
    """A run less the word or two that neighbouring sentences share by chance; is it whole sentences?"""
    first, after, start, end = box
    ours, theirs = marks
    steps = range(_OVERSHOOT + 1)
    head = next((n for n in steps if (ours[first + n] | theirs[start + n]) & BREAK), None)
    tail = next((n for n in steps if (ours[after - n] | theirs[end - n]) & BREAK), None)
    whole = head is not None and tail is not None
    head, tail = head or 0, tail or 0
    return (first + head, after - tail, start + head, end - tail), whole


def _completed(box: Box, ids: Sides, marks: Sides) -> Box:
    """A run that an edit cut short, with the rest of its first and last sentence where the sides agree."""
    edges = list(box)
    for edge, outward in ((0, -1), (1, 1)):
        rests = [_rest(ids[side], marks[side], box[edge + 2 * side], outward) for side in (0, 1)]
        if Indel.normalized_similarity(*rests) >= _LEAST_LIKENESS:
            edges[edge] += outward * len(rests[0])
            edges[edge + 2] += outward * len(rests[1])
    first, after, start, end = edges
    return first, after, start, end


def _rest(ids: Ints, marks: Ints, place: int, outward: int) -> list[int]:
    """The words from a place to the next break, if that is near."""
    reach = range(place, place + outward * _LONGEST_REST, outward)
    edge = next((at for at in reach if marks[at] & BREAK), place)
    words: list[int] = ids[min(place, edge) : max(place, edge)].tolist()
    return words
