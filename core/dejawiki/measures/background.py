"""The collection of texts that says how rare a term is."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from dejawiki.text.document import Document, Floats, Ints

_MULTIPLIER = 0x5851F42D4C957F2D


def character_grams(document: Document, n: int) -> Ints:
    """A hash of each run of `n` letters and digits, with case, spaces and punctuation left out."""
    letters = np.frombuffer("".join(document.forms).encode("utf-32-le"), np.uint32)
    hashes = np.zeros(max(0, len(letters) - n + 1), np.int64)
    for at in range(n):
        hashes *= _MULTIPLIER
        hashes += letters[at : at + len(hashes)]
    return hashes


def _distinct(terms: Ints) -> tuple[Ints, Ints]:
    return np.unique(terms, return_counts=True)


@dataclass(frozen=True)
class Rarity:
    """Inverse document frequency, smoothed as scikit-learn does: ln((1 + N) / (1 + df)) + 1."""

    terms: Ints
    frequencies: Ints
    texts: int

    def idf(self, terms: Ints) -> Floats:
        if not len(self.terms):
            return np.ones(len(terms))
        at = self.terms.searchsorted(terms).clip(max=len(self.terms) - 1)
        return idf(np.where(self.terms[at] == terms, self.frequencies[at], 0), self.texts)

    def weigh(self, terms: Ints) -> tuple[Ints, Floats]:
        """A text's distinct terms in order, and the tf·idf of each."""
        distinct, counts = _distinct(terms)
        return distinct, counts * self.idf(distinct)


def idf(frequencies: Ints, texts: int) -> Floats:
    return np.log((1 + texts) / (1 + frequencies)) + 1


class Background:
    """Each statistic is worked out when first read, and serves every pair that is given this object."""

    def __init__(self, documents: Sequence[Document]) -> None:
        self.documents = documents
        self._characters: dict[int, Rarity] = {}

    @cached_property
    def words(self) -> Rarity:
        return self._rarity(lambda document: document.ids)

    def characters(self, n: int) -> Rarity:
        if n not in self._characters:
            self._characters[n] = self._rarity(lambda document: character_grams(document, n))
        return self._characters[n]

    def _rarity(self, terms_of: Callable[[Document], Ints]) -> Rarity:
        held = [_distinct(terms_of(document))[0] for document in self.documents]
        return Rarity(*_distinct(np.concatenate([np.empty(0, np.int64), *held])), len(held))
