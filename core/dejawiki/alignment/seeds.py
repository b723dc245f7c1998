"""Points at which two texts agree, and the boxes that they gather in."""

from typing import NamedTuple

import numpy as np

from dejawiki.alignment.gaps import NEWLINE
from dejawiki.alignment.runs import MIXER, firsts_of_groups, run_table
from dejawiki.text.document import Document, Floats, Ints

LONG_RUN = 12
"""In words. Only a long run weighs this much as a seed."""
_SHORTEST_RUN = 4
_REACH = 3
"""How many content words apart the two words of a pair may stand."""
_MOST_PAIRINGS = 6
_GAP = 16
"""The most words between two seeds of a cluster."""
_LOW_HALF = 2**32 - 1
_FEWEST_SHARED = 2.5
_SHORTEST_LINE = 15


class Seeds(NamedTuple):
    """A box is a column: its first word and the word after its last, in the draft, then in the source."""

    boxes: Ints
    weights: Floats


class Clusters(NamedTuple):
    boxes: Ints
    weights: Floats
    members: Ints
    """The cluster of each seed."""


def find_seeds(draft: Document, source: Document) -> Seeds:
    """First the runs, then the pairs of nearby content words that both texts have in either order."""
    ours, our_firsts, our_lasts = _word_pairs(draft)
    theirs, their_firsts, their_lasts = _word_pairs(source)
    here, there, pairings = join_keys(ours, theirs)
    pairs = np.array([our_firsts[here], our_lasts[here] + 1, their_firsts[there], their_lasts[there] + 1])
    starts, origins, lengths = run_table(draft, source, _SHORTEST_RUN)
    boxes = np.concatenate([[starts, starts + lengths, origins, origins + lengths], pairs], axis=1)
    weights = np.concatenate([np.where(lengths >= LONG_RUN, lengths, (lengths - 3) / 2), 1 / pairings])
    long = weights >= LONG_RUN
    if not long.any():
        return Seeds(boxes, weights)
    # The words of a long run are accounted for; their echoes elsewhere would only blur its box.
    free = np.ones(len(weights), bool)
    for side, document in ((0, draft), (2, source)):
        copied = np.zeros(len(document), bool)
        for first, after in boxes[side : side + 2, long].T.tolist():
            copied[first:after] = True
        free &= ~(copied[boxes[side]] | copied[boxes[side + 1] - 1])
    return Seeds(boxes[:, long | free], weights[long | free])


def closest_lines(draft: Document, source: Document, marks: tuple[Ints, Ints]) -> Seeds:
    """The two lines with the most content words in common for their length: all that a free rewrite keeps."""
    ours, theirs = (~draft.stop).nonzero()[0], (~source.stop).nonzero()[0]
    here, there, pairings = join_keys(draft.ids[ours], source.ids[theirs])
    our_lines, their_lines = ((side & NEWLINE).nonzero()[0] for side in marks)
    our_numbers = our_lines.searchsorted(ours[here], "right")
    their_numbers = their_lines.searchsorted(theirs[there], "right")
    _, firsts, pairs = np.unique(our_numbers << 32 | their_numbers, return_index=True, return_inverse=True)
    a, b = our_numbers[firsts], their_numbers[firsts]
    boxes = np.array([our_lines[a - 1], our_lines[a], their_lines[b - 1], their_lines[b]])
    shared = np.bincount(pairs, pairings**-0.5)
    lengths = boxes[1::2] - boxes[::2]
    able = ((shared >= _FEWEST_SHARED) & (lengths.min(axis=0) >= _SHORTEST_LINE)).nonzero()[0]
    best = able[(shared[able] / np.sqrt(lengths[:, able].sum(axis=0))).argsort()[-1:]]
    return Seeds(boxes[:, best], shared[best] / 2)


def gather(seeds: Seeds, paragraphs: Ints, sides: tuple[int, ...] = (0, 2, 0, 2)) -> Clusters:
    """Splits the seeds wherever a wide gap parts them, on each of the `sides` (0 draft, 2 source) in turn.

    A whole paragraph of the draft parts them too; `paragraphs` counts those that start up to each word.
    """
    members = np.zeros(len(seeds.weights), np.int64)
    for side in sides:
        starts, ends = seeds.boxes[side : side + 2] + (members << 32)
        order = starts.argsort()
        starts, reached = starts[order[1:]], np.maximum.accumulate(ends[order[:-1]])
        apart = np.ones(len(order), bool)
        apart[1:] = starts - reached > _GAP
        if side == 0:
            apart[1:] |= paragraphs[starts & _LOW_HALF] - paragraphs[(reached & _LOW_HALF) - 1] > 1
        members[order] = apart.cumsum() - 1
    firsts = apart.nonzero()[0]
    ordered = seeds.boxes[:, order]
    boxes = np.minimum.reduceat(ordered, firsts, axis=1)
    boxes[1::2] = np.maximum.reduceat(ordered[1::2], firsts, axis=1)
    return Clusters(boxes, np.add.reduceat(seeds.weights[order], firsts), members)


def spread(firsts: Ints, counts: Ints) -> Ints:
    """The ranges that start at `firsts` and have `counts` items, one after another."""
    ends = counts.cumsum()
    places: Ints = (firsts - ends + counts).repeat(counts)
    return places + np.arange(len(places))


def _word_pairs(document: Document) -> tuple[Ints, Ints, Ints]:
    places = (~document.stop).nonzero()[0]
    firsts = np.concatenate([places[:-step] for step in range(1, _REACH + 1)])
    lasts = np.concatenate([places[step:] for step in range(1, _REACH + 1)])
    mixed = document.ids * MIXER + 1
    return mixed[firsts] * mixed[lasts], firsts, lasts


def join_keys(ours: Ints, theirs: Ints) -> tuple[Ints, Ints, Ints]:
    """The places of equal keys, and in how many ways each key pairs up. Common keys are left out."""
    keys = np.concatenate([ours, theirs])
    order = keys.argsort()
    groups = firsts_of_groups(keys[order]).cumsum()
    is_ours = order < len(ours)
    our_groups, their_groups = groups[is_ours], groups[~is_ours]
    their_counts = np.bincount(their_groups, minlength=len(keys) + 1)
    counts = their_counts[our_groups]
    pairings = counts * np.bincount(our_groups)[our_groups]
    kept = ((pairings > 0) & (pairings <= _MOST_PAIRINGS)).nonzero()[0]
    counts = counts[kept]
    there = order[~is_ours][spread(their_groups.searchsorted(our_groups[kept]), counts)] - len(ours)
    return order[is_ours][kept].repeat(counts), there, pairings[kept].repeat(counts)
