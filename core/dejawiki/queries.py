"""Which of a block's terms to search by."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import accumulate
from math import log, sqrt

from dejawiki.index import PassageIndex

_MOST_TERMS = 32
_FEWEST_TERMS = 10
# A search costs what its terms' postings do, so this keeps its time level as the wiki grows.
_POSTINGS = 32_000

Rarity = dict[str, float]
"""Each term's idf, scaled so that one that the wiki lacks has 1."""
USUAL_RARITY = 0.5
"""For a term where there is no wiki to ask."""


class Vocabulary:
    """What the index knows of some blocks' terms."""

    def __init__(self, blocks: Iterable[Iterable[str]], index: PassageIndex) -> None:
        terms: set[str] = set().union(*blocks)
        self._held = held = index.frequencies(terms) if terms else {}
        total = index.totals().blocks + 1
        # Most terms share their count with many others.
        idf = {count: log(1 + total / (1 + count)) / log(1 + total) for count in set(held.values())}
        self.rarity: Rarity = dict(zip(held, map(idf.__getitem__, held.values()), strict=True))

    def query(self, terms: Iterable[str], postings: int = _POSTINGS) -> list[str]:
        """The top terms by tf·idf, of those that the index holds at all."""
        held, rarity = self._held, self.rarity
        weights = {term: sqrt(count) * rarity[term] for term, count in Counter(terms).items() if held[term]}
        top = sorted(weights, key=weights.__getitem__, reverse=True)[:_MOST_TERMS]
        by_cost = sorted(top, key=held.__getitem__)
        affordable = bisect_right(list(accumulate(map(held.__getitem__, by_cost))), postings)
        return by_cost[: max(affordable, _FEWEST_TERMS)]


def queries_for(blocks: Sequence[Sequence[str]], index: PassageIndex) -> list[list[str]]:
    return list(map(Vocabulary(blocks, index).query, blocks))
