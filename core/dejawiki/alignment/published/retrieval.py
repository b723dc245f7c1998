"""A small index in memory that ranks as Lucene did when the papers were written."""

from collections import defaultdict
from collections.abc import Sequence
from math import hypot, log, sqrt


class TermIndex:
    def __init__(self, texts: Sequence[Sequence[str]], least_size: int = 1) -> None:
        """A collection of fewer than `least_size` texts is taken for a part of one that large."""
        self._texts = texts
        self.size = max(len(texts), least_size)
        postings: dict[str, set[int]] = defaultdict(set)
        for number, terms in enumerate(texts):
            for term in terms:
                postings[term].add(number)
        self._postings = dict(postings)

    def frequency(self, term: str) -> int:
        """How many texts hold the term."""
        return len(self._postings.get(term, ()))

    def idf(self, term: str) -> float:
        return 1 + log(self.size / (self.frequency(term) + 1))

    def search(self, terms: Sequence[str], required: int = 0) -> dict[int, float]:
        """The texts that hold the first `required` terms, or else any, each with its score.

        The score is Lucene's classic one without length norms: coord · Σ √tf · idf² / ‖idf‖.
        """
        postings = [self._postings.get(term, set()) for term in terms]
        found = set.intersection(*postings[:required]) if required else set().union(*postings)
        if not found:
            return {}
        idfs = list(map(self.idf, terms))
        scores = {}
        for number in found:
            held = zip(terms, idfs, postings, strict=True)
            parts = [sqrt(self._texts[number].count(t)) * idf**2 for t, idf, texts in held if number in texts]
            scores[number] = sum(parts) * len(parts) / len(terms) / hypot(*idfs)
        return scores
