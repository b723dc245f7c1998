"""What each word in and around a box has in common with the box's other side.

All boxes of a pair are measured in one pass. The two texts are laid end to end, each box has a *strip* of
words in either text (its *core* and a margin), and the strips are laid end to end in turn: first those of the
draft, then those of the source.
"""

import numpy as np

from dejawiki.alignment.gaps import BREAK, NEWLINE, SMALL
from dejawiki.alignment.runs import MIXER, firsts_of_groups
from dejawiki.alignment.seeds import spread
from dejawiki.learning.ranker import Singles
from dejawiki.text.document import Document, Ints

MARGIN = 60
CHANNELS = (
    "content",
    "in_other_core",
    "in_other_margin_only",
    "unexplained",
    "rarity",
    "in_other_text",
    "any_word",
    "bigram_in_other_core",
    "bigram",
    "trigram",
    "across_own_edge",
)
PROFILE = (
    *(f"{part}_{channel}" for part in ("core", "margin") for channel in CHANNELS),
    "core_words",
    "text_words",
    "lines",
    "lines_wrapped_in_mid_sentence",
)


class Texts:
    """A draft and a source end to end. Each is followed by one place that is no word, for its last gap."""

    def __init__(self, draft: Document, source: Document, marks: tuple[Ints, Ints]) -> None:
        self.bounds = np.array([[0, len(draft) + 1], [len(draft), len(draft) + 1 + len(source)]])
        self.marks = np.concatenate(marks)
        self.ids = np.concatenate([draft.ids, [-1], source.ids, [-2]])
        self.content = ~np.concatenate([draft.stop, [True], source.stop, [True]])
        self.lengths = np.concatenate([draft.ends - draft.starts, [0], source.ends - source.starts, [0]])
        slots = 2 * _groups(self.ids)
        slots[len(draft) + 1 :] += 1
        counts = np.bincount(slots, minlength=2 * len(slots))
        own, other = counts[slots], counts[slots ^ 1]
        self.shared = other > 0
        self.rarity = self.shared / np.maximum(own, other)


class Strips:
    """Places count along the strips. A strip includes the place after its last word."""

    def __init__(self, texts: Texts, boxes: Ints, fences: Ints) -> None:
        count = boxes.shape[1]
        self.texts = texts
        floor, ceiling = texts.bounds.repeat(count, axis=1)
        first, after = boxes[::2].ravel() + floor, boxes[1::2].ravel() + floor
        self.sides = np.arange(2).repeat(count)
        self.partners = (np.arange(2 * count) + count) % (2 * count)
        lengths = after - first
        # A summary's source can reach far beyond its seeds.
        margins = MARGIN + self.sides * np.maximum(0, lengths - lengths[self.partners])
        low, high = np.maximum(first - margins, floor), np.minimum(after + margins, ceiling)
        if fences.size:
            starts, ends = np.concatenate([[0], fences[0]]), np.concatenate([fences[1], ceiling[:1]])
            low[:count] = np.maximum(low[:count], starts[fences[1].searchsorted(boxes[0], "right")])
            high[:count] = np.minimum(high[:count], ends[fences[0].searchsorted(boxes[1])])
        sizes = high - low + 1
        self.words = spread(low, sizes)
        self.strip = np.arange(2 * count).repeat(sizes)
        shift = sizes.cumsum() - high - 1
        self.origins = floor + shift
        """Where each strip's text would start."""
        self.text_ends = ceiling + shift
        self.limits = np.array([low, high]) + shift
        self.marks = texts.marks[self.words]
        is_break = (self.marks & BREAK) > 0
        is_break[self.limits] = True
        self.breaks = is_break.nonzero()[0]
        self.newlines = (self.marks & NEWLINE).cumsum()
        """How many lines have started up to each place."""
        self.cores = np.array([first, after]) + shift

        ids = texts.ids[self.words] + ((self.strip % count) << 33)
        ids[self.limits[1]] = -1 - np.arange(2 * count)
        keys = np.empty((3, len(ids)), np.int64)
        keys[:] = ids
        keys[1, :-1] += ids[1:] * MIXER
        keys[2, :-1] += keys[1, 1:] * MIXER
        keys[2] += 1
        self._slots = 4 * _groups(keys.ravel()).reshape(3, -1) + 2 * self.sides[self.strip]

    def boxes(self, cores: Ints) -> Ints:
        """Cores as columns of word numbers in the draft and the source."""
        words: Ints = cores - self.origins
        return words.reshape(2, 2, -1).swapaxes(0, 1).reshape(4, -1)

    def sums(self, cores: Ints) -> Singles:
        """For each place, the sum of each of the `CHANNELS` over the places before it."""
        places = np.arange(len(self.words))
        inside = (places >= cores[0][self.strip]) & (places < cores[1][self.strip])
        slots = self._slots + inside
        counts = np.bincount(slots.ravel(), minlength=4 * slots.size)
        other_core, other_margin = counts[self._slots ^ 3], counts[self._slots ^ 2]
        own_core, own_margin = counts[self._slots[0] + 1], counts[self._slots[0]]
        in_core, in_other = other_core > 0, other_core + other_margin > 0
        content = self.texts.content[self.words]
        balanced = np.minimum(1, other_core[0] / (own_core + own_margin))
        channels = np.array(
            [
                content,
                content * balanced,
                content & in_other[0] & ~in_core[0] & (own_core <= inside),
                content & (other_core[0] + inside > own_core) & in_core[0],
                in_other[0] * self.texts.rarity[self.words],
                content & self.texts.shared[self.words],
                balanced,
                in_core[1],
                in_other[1],
                in_other[2],
                content & (counts[slots[0] ^ 1] > 0),
            ],
            np.float32,
        )
        # An n-gram was looked up at its first word, and covers the following ones too.
        channels[7:10, 1:] = np.maximum(channels[7:10, 1:], channels[7:10, :-1])
        channels[9, 1:] = np.maximum(channels[9, 1:], channels[9, :-1])
        sums = np.zeros((len(places) + 1, len(CHANNELS)), np.float32)
        channels.T.cumsum(axis=0, out=sums[1:])
        return sums

    def profiles(self, cores: Ints, sums: Singles) -> Singles:
        """The `PROFILE` of each strip."""
        low, high = self.limits
        lengths = cores[1] - cores[0]
        inside = sums[cores[1]] - sums[cores[0]]
        outside = sums[high] - sums[low] - inside
        wraps = np.add.reduceat((self.marks & (BREAK | SMALL)) == (NEWLINE | SMALL), low, dtype=np.int64)
        sizes = np.log1p(
            [lengths, self.text_ends - self.origins, self.newlines[high] - self.newlines[low], wraps]
        )
        means = [inside.T / lengths, outside.T / (high - low - lengths + 5)]
        return np.concatenate([*means, sizes], dtype=np.float32).T


def _groups(keys: Ints) -> Ints:
    """Small numbers that are equal where the keys are."""
    order = keys.argsort()
    groups = np.empty_like(order)
    groups[order] = firsts_of_groups(keys[order]).cumsum() - 1
    return groups
