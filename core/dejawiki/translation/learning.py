"""Learning a word table from pairs of sentences.

Two IBM models, one for each direction, prefer links near the diagonal (Dyer et al. 2013). They are
trained by agreement (Liang et al. 2006), as in the Berkeley aligner that Muhr used: a link counts as far
as both believe in it, which keeps a rare word from collecting all its neighbours as translations.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from dejawiki.errors import InputError
from dejawiki.text.document import Floats, Ints, analyse
from dejawiki.text.language import Language
from dejawiki.translation.table import FULL_WEIGHT, MOST_TRANSLATIONS, Table, Vocabulary

LONGEST_SENTENCE = 80
_ROUNDS = 6
_DIAGONAL_PULL = 3.0
_UNLINKED = 0.1
_LEAST_PROBABILITY = 0.03
# Added to each word's count, so that one sighting never gives a certain translation.
_DOUBT = 0.5


class _Side:
    """One language's half of the corpus, with its stems numbered in alphabetical order."""

    def __init__(self, sentences: Sequence[Sequence[str]]) -> None:
        counted = Counter(chain.from_iterable(sentences))
        self.stems = sorted(counted)
        self.counts = np.array([counted[stem] for stem in self.stems])
        self._sentences = sentences
        self._rows = {stem: row for row, stem in enumerate(self.stems)}

    def rows(self, sentences: Iterable[int]) -> Ints:
        return np.array([[self._rows[stem] for stem in self._sentences[at]] for at in sentences])

    def vocabulary(self, code: str, rows: Ints, targets: Ints, links: Floats) -> Vocabulary:
        """The best translations of each stem, from the expected number of links between each pair."""
        probability = links / (self.counts[rows] + _DOUBT)
        kept = np.flatnonzero(probability >= _LEAST_PROBABILITY)
        kept = kept[np.lexsort((-probability[kept], rows[kept]))]
        rank = np.arange(len(kept)) - np.searchsorted(rows[kept], rows[kept])
        kept, rank = kept[rank < MOST_TRANSLATIONS], rank[rank < MOST_TRANSLATIONS]
        shape = (len(self.stems), MOST_TRANSLATIONS)
        best, weights = np.zeros(shape, np.uint32), np.zeros(shape, np.uint8)
        best[rows[kept], rank] = targets[kept]
        weights[rows[kept], rank] = np.rint(probability[kept] * FULL_WEIGHT)
        return Vocabulary(code, self.stems, self.counts.astype(np.uint32), best, weights)


def learn_table(pairs: Iterable[tuple[str, str]], source: Language, target: Language) -> Table:
    """Pairs with an empty side, or one of more than `LONGEST_SENTENCE` words, are passed over."""
    stemmed = ((analyse(one, source).stems, analyse(other, target).stems) for one, other in pairs)
    usable = [pair for pair in stemmed if all(0 < len(side) <= LONGEST_SENTENCE for side in pair)]
    if not usable:
        raise InputError(f"No pair of sentences has 1 to {LONGEST_SENTENCE} words on each side")
    left, right = (_Side(side) for side in zip(*usable, strict=True))

    # Pairs of the same two lengths make one array, with a cell for every link that could be.
    by_shape = defaultdict(list)
    for at, (one, other) in enumerate(usable):
        by_shape[len(one), len(other)].append(at)
    batches = [(left.rows(group), right.rows(group)) for group in by_shape.values()]
    lefts, rights, cells = _number_word_pairs(batches, len(right.stems))

    left_share, right_share = left.counts / left.counts.sum(), right.counts / right.counts.sum()
    forward = backward = np.ones(len(lefts))
    for done in range(_ROUNDS):
        links = np.zeros(len(lefts))
        for (ones, others), cell in zip(batches, cells, strict=True):
            near = _nearness(*cell.shape[1:])
            ahead = _posterior(forward[cell], near, right_share[others][:, None, :], axis=1)
            back = _posterior(backward[cell], near, left_share[ones][:, :, None], axis=2)
            # Two models that know nothing yet agree on nothing.
            np.add.at(links, cell.ravel(), (ahead * back if done > 1 else np.sqrt(ahead * back)).ravel())
        forward = links / (np.bincount(lefts, links)[lefts] + _DOUBT)
        backward = links / (np.bincount(rights, links)[rights] + _DOUBT)
    return Table(
        left.vocabulary(source.code, lefts, rights, links),
        right.vocabulary(target.code, rights, lefts, links),
    )


def _number_word_pairs(
    batches: Sequence[tuple[Ints, Ints]], width: int
) -> tuple[Ints, Ints, list[NDArray[np.int32]]]:
    """The two stems of each pair that ever meets, and for each batch the number of each cell's pair."""

    def keys() -> Iterator[Ints]:
        return (ones[:, :, None] * width + others[:, None, :] for ones, others in batches)

    # `np.unique` could number them in one call, but needs five times the memory.
    met = np.concatenate([key.ravel() for key in keys()])
    met.sort()
    pairs = met[np.append(True, met[1:] != met[:-1])]
    cells = [pairs.searchsorted(key).astype(np.int32) for key in keys()]
    return pairs // width, pairs % width, cells


def _nearness(height: int, width: int) -> Floats:
    down, across = (np.arange(height) + 0.5) / height, (np.arange(width) + 0.5) / width
    near: Floats = np.exp(-_DIAGONAL_PULL * np.abs(down[:, None] - across))[None]
    return near


def _posterior(translation: Floats, near: Floats, unlinked: Floats, axis: int) -> Floats:
    """How likely each word along `axis` is to have given the other side's word, if any did."""
    linked = translation * (near * ((1 - _UNLINKED) / near.sum(axis, keepdims=True)))
    posterior: Floats = linked / (linked.sum(axis, keepdims=True) + _UNLINKED * unlinked)
    return posterior
