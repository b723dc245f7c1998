"""The collection of texts that says how rare a term is, and which terms go together."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
lazy from scipy.sparse import csr_array
lazy from sklearn.preprocessing import normalize
lazy from sklearn.utils.extmath import randomized_svd

from dejawiki.measures.arithmetic import locate
from dejawiki.text.document import Document, Floats, Ints

_MULTIPLIER = 0x5851F42D4C957F2D
_MOST_TOPICS = 200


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
    """How many of the texts hold each term."""

    terms: Ints
    frequencies: Ints
    texts: int

    def idf(self, terms: Ints) -> Floats:
        at, known = locate(terms, self.terms)
        frequencies = np.zeros(len(terms), np.int64)
        frequencies[known] = self.frequencies[at[known]]
        return idf(frequencies, self.texts)

    def weigh(self, terms: Ints) -> tuple[Ints, Floats]:
        """A text's distinct terms in order, and the tf·idf of each."""
        distinct, counts = _distinct(terms)
        return distinct, counts * self.idf(distinct)


def idf(frequencies: Ints, texts: int) -> Floats:
    """Inverse document frequency, smoothed as scikit-learn does."""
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

    def topics_of(self, document: Document) -> Floats:
        """A text's place in the latent space."""
        columns, weights = self._content_row(document)
        place: Floats = weights @ self._topics[columns]
        return place

    @cached_property
    def _topics(self) -> Floats:
        """A row for each word. With no more topics than half the texts, some texts must share one."""
        if not len(self.words.terms):
            return np.empty((0, 0))
        columns, weights = zip(*map(self._content_row, self.documents), strict=True)
        edges = np.cumsum([0, *map(len, columns)])
        shape = len(self.documents), len(self.words.terms)
        texts = normalize(csr_array((np.concatenate(weights), np.concatenate(columns), edges), shape))
        _, strengths, topics = randomized_svd(texts, min(_MOST_TOPICS, (shape[0] + 1) // 2), random_state=0)
        # Directions beyond the matrix's rank are arbitrary.
        return np.ascontiguousarray(topics[strengths > 1e-9].T)

    def _content_row(self, document: Document) -> tuple[Ints, Floats]:
        """Where a text's content words stand among the known words, and their tf·idf."""
        terms, weights = self.words.weigh(document.ids[~document.stop])
        columns, known = locate(terms, self.words.terms)
        return columns[known], weights[known]

    def _rarity(self, terms_of: Callable[[Document], Ints]) -> Rarity:
        held = [_distinct(terms_of(document))[0] for document in self.documents]
        return Rarity(*_distinct(np.concatenate([np.empty(0, np.int64), *held])), len(held))
