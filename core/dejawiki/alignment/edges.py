"""The places where a box's four edges could lie, and the features by which a ranker chooses among them.

The starts of all strips are numbered first, then their ends. *Inward* is toward the core's other edge.
"""

from typing import NamedTuple

import numpy as np

from dejawiki.alignment.evidence import CHANNELS, PROFILE, Strips
from dejawiki.alignment.gaps import SMALL, SPACE
from dejawiki.learning.ranker import Ranker, Singles
from dejawiki.text.document import Flags, Floats, Ints

_BREAK_STEPS = np.arange(-6, 7)
_TURN_STEPS = np.arange(-2, 3)
_WORD_STEPS = np.arange(-7, 8)
_FARTHER = np.abs(_WORD_STEPS) > 2
_WINDOWS = np.array([[2], [-2], [6], [-6], [20], [-20], [-60]])
_MARKS = ("newline", "full_stop", "pause", "symbol", "space", "capital", "small")
_MARK_BITS = (np.arange(2 ** len(_MARKS))[:, None] >> np.arange(len(_MARKS)) & 1).astype(np.float32)
_STRETCHES = ("to_inner_break", "to_outer_break", "to_core", *(f"{words:+}_words" for words in _WINDOWS.flat))
_DISTANCES = (
    "to_inner_break",
    "to_outer_break",
    "words_added",
    "lines_added",
    "breaks_added",
    "length",
    "longer_than_twin",
    "twin_to_break",
    "added_beyond_twin",
    "to_text_edge",
    "letters_before",
)

# A twin is the same edge, or strip, on the box's other side.
FEATURES = (
    *(f"{stretch}_{channel}" for stretch in _STRETCHES for channel in CHANNELS),
    *(f"added_{channel}" for channel in CHANNELS),
    *_DISTANCES,
    *("is_end", "is_source", "unmoved", "at_text_edge", "length_ratio"),
    *(f"{twin}{name}" for names in (_MARKS, PROFILE) for twin in ("", "twin_") for name in names),
)


class Choices(NamedTuple):
    """In order of edge, then of place."""

    edges: Ints
    places: Ints
    sizes: Ints
    """How many choices each edge has."""
    rows: Singles


class Placement(NamedTuple):
    cores: Ints
    doubts: Floats
    """By how many words each edge is expected to be wrong."""


def place_edges(strips: Strips, ranker: Ranker) -> Placement:
    """Takes the median of each edge's distribution, which is expected to be off by the fewest words."""
    edges, places, sizes, rows = edge_choices(strips)
    shares = ranker.shares(rows, sizes)
    chosen = places[shares.cumsum().searchsorted(np.arange(len(sizes)) + 0.5)]
    doubts = np.bincount(edges, shares * np.abs(places - chosen[edges])).astype(np.float64)
    cores = chosen.reshape(2, -1)
    return Placement(np.where(cores[0] < cores[1], cores, strips.cores), doubts.reshape(2, -1))


def edge_choices(strips: Strips) -> Choices:
    """Nearby breaks and marks, the places where shared trigrams start or stop, and the strip's limit."""
    sums, cores, breaks = strips.sums(strips.cores), strips.cores, strips.breaks
    current = cores.reshape(-1, 1)
    inward = np.array([[1], [-1]]).repeat(cores.shape[1], axis=0)
    outer_break = _outer_breaks(breaks, current, inward < 0)
    at_breaks = breaks.take(outer_break + inward * _BREAK_STEPS, mode="clip")
    near = current + _WORD_STEPS
    unmarked = ((strips.marks.take(near, mode="clip") | SMALL) == (SPACE | SMALL)) & _FARTHER
    trigrams = sums[:, CHANNELS.index("trigram")]
    turns = np.concatenate([[0], (trigrams[2:] + trigrams[:-2] != 2 * trigrams[1:-1]).nonzero()[0] + 1])
    at_turns = turns.take(turns.searchsorted(current) + _TURN_STEPS, mode="clip")
    limits = strips.limits.reshape(-1, 1)
    within = np.concatenate([np.where(unmarked, current, near), at_turns], axis=1)
    # A sentence without a seed is taken whole or not at all.
    within = np.where((within - breaks[outer_break]) * inward > 0, within, current)
    places = np.concatenate([at_breaks, within, limits], axis=1)
    possible = ((places - limits) * inward >= 0) & ((cores[::-1].reshape(-1, 1) - places) * inward > 0)
    places = np.where(possible, places, current)
    places.sort()
    new = np.ones(places.shape, bool)
    new[:, 1:] = places[:, 1:] != places[:, :-1]
    edges, places = new.nonzero()[0], places[new]
    return Choices(edges, places, np.bincount(edges), _features(strips, sums, edges, places))


def _outer_breaks(breaks: Ints, places: Ints, is_end: Ints | Flags) -> Ints:
    """The number of the first break at each place or outward from it."""
    return breaks.searchsorted(places + 1 - is_end) - 1 + is_end


def _features(strips: Strips, sums: Singles, edges: Ints, places: Ints) -> Singles:
    cores, breaks = strips.cores, strips.breaks
    is_end, strip = np.divmod(edges, cores.shape[1])
    inward, twin_strip = 1 - 2 * is_end, strips.partners[strip]
    current, twin = cores[is_end, strip], cores[is_end, twin_strip]
    previous = breaks.take(breaks.searchsorted(places) - 1, mode="clip")
    following = breaks.take(breaks.searchsorted(places + 1), mode="clip")
    inner_and_outer = np.where(is_end, [previous, following], [following, previous])
    reaches = np.concatenate([inner_and_outer, [current], places + inward * _WINDOWS])
    reaches = np.minimum(np.maximum(reaches, strips.limits[0][strip]), strips.limits[1][strip])
    spans = np.abs(reaches - places, dtype=np.float32)
    totals = np.abs(sums.take(reaches.T, axis=0) - sums.take(places, axis=0)[:, None])

    added = (current - places) * inward
    length, twin_length = np.abs(cores[1 - is_end, strip] - places), (cores[1] - cores[0])[twin_strip]
    twin_to_break = np.abs(breaks[_outer_breaks(breaks, twin, is_end)] - twin)
    to_text_edge = np.where(is_end, strips.text_ends[strip] - places, places - strips.origins[strip])
    distances = np.array(
        [
            spans[0],
            spans[1],
            added,
            (strips.newlines[current - is_end] - strips.newlines[places - is_end]) * inward,
            (_outer_breaks(breaks, current, is_end) - _outer_breaks(breaks, places, is_end)) * inward,
            length,
            length - twin_length,
            twin_to_break,
            added - twin_to_break,
            to_text_edge,
            strips.texts.lengths[strips.words[places] - 1],
        ],
        np.float32,
    )
    facts = [is_end, strips.sides[strip], added == 0, to_text_edge == 0, np.log(length / twin_length)]
    profiles = strips.profiles(cores, sums)
    columns = [
        (totals / (spans.T[:, :, None] + 1)).reshape(len(places), -1),
        np.copysign(np.log1p(totals[:, 2]), distances[2][:, None]),
        np.copysign(np.log1p(np.abs(distances)), distances).T,
        np.array(facts, np.float32).T,
        _MARK_BITS.take(strips.marks[places], axis=0),
        _MARK_BITS.take(strips.marks[twin], axis=0),
        profiles.take(strip, axis=0),
        profiles.take(twin_strip, axis=0),
    ]
    return np.concatenate(columns, axis=1)
