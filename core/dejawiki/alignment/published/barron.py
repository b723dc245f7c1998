"""Barrón-Cedeño and Rosso 2009: cut the sources to ten by Kullback-Leibler distance, then compare bigrams."""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import pairwise
from math import ceil, log
from typing import NamedTuple

import numpy as np

from dejawiki.measures.arithmetic import share
from dejawiki.text.document import Document
from dejawiki.text.words import split_words

TOP_SHARE = 0.2
CANDIDATES = 10
EPSILON = 1e-6
"""The probability of a term that the draft lacks. The paper asks only that it be below every other."""


class Origin(NamedTuple):
    source: str
    containment: float


def tokens(document: Document) -> list[str]:
    """Stems and punctuation marks, each mark a token of its own."""
    gaps = ("".join(gap.split()) for gap in split_words(document.text)[::2])
    found = list(next(gaps))
    for stem, gap in zip(document.stems, gaps, strict=True):
        found += (stem, *gap)
    return found


class Sources:
    def __init__(self, sources: Mapping[str, Document]) -> None:
        texts = list(map(tokens, sources.values()))
        self.names = list(sources)
        self._bigrams = {name: set(pairwise(text)) for name, text in zip(sources, texts, strict=True)}
        holders = Counter(term for text in texts for term in set(text))
        self._numbers = {term: number for number, term in enumerate(holders)}
        rows = []
        for owner, text in enumerate(texts):
            counts = Counter(text)
            weights = {term: count * log(len(texts) / holders[term]) for term, count in counts.items()}
            best = sorted(weights, key=weights.__getitem__, reverse=True)[: ceil(TOP_SHARE * len(weights))]
            rows += [(owner, self._numbers[term], counts[term] / len(text)) for term in best]
        owners, terms, self._p = np.array(rows).reshape(-1, 3).T
        self._owners, self._terms = owners.astype(int), terms.astype(int)

    def distances(self, draft: Document) -> dict[str, float]:
        """KLδ = Σ (P - Q) log(P / Q) over each source's top terms, with Q smoothed by backing off."""
        text = tokens(draft)
        known = np.array([self._numbers[term] for term in text if term in self._numbers], int)
        tf = np.bincount(known, minlength=len(self._numbers))[self._terms] / max(1, len(text))
        gamma = 1 - EPSILON * np.bincount(self._owners, tf == 0)
        q = np.where(tf > 0, gamma[self._owners] * tf, EPSILON)
        sums = np.bincount(self._owners, (self._p - q) * np.log(self._p / q))
        return {self.names[owner]: float(sums[owner]) for owner in np.unique(self._owners).tolist()}

    def closest(self, draft: Document) -> list[str]:
        distances = self.distances(draft)
        return sorted(distances, key=distances.__getitem__)[:CANDIDATES]

    def origin(self, sentence: Document, candidates: Iterable[str]) -> Origin:
        """The candidate that contains the largest share of the sentence's bigrams."""
        bigrams = set(pairwise(tokens(sentence)))
        shared = {name: len(bigrams & self._bigrams[name]) for name in candidates}
        best = max(shared, key=shared.__getitem__)
        return Origin(best, share(shared[best], len(bigrams)))
