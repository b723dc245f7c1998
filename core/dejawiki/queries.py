"""Which of a block's terms to search by."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import accumulate
from math import inf, log, sqrt

from dejawiki.index import PassageIndex

type Budget = tuple[tuple[int, float], ...]
"""A search costs what its terms' postings do. Each row allows so many terms, within so many postings."""
THRIFTY: Budget = ((10, inf), (32, 16_000))
THOROUGH: Budget = ((10, inf), (26, 200_000), (64, 16_000))
"""A rewrite's rarest words are often its own, and in a large wiki only many plain ones together find it."""

type Rarity = dict[str, float]
"""Each term's idf, scaled so that one that the wiki lacks has 1."""
USUAL_RARITY = 0.5
"""For a term where there is no wiki to ask."""


class Vocabulary:
    """What the index knows of some blocks' terms."""

    def __init__(self, blocks: Iterable[Iterable[str]], index: PassageIndex) -> None:
        terms: set[str] = set().union(*blocks)
        self._held = held = index.frequencies(terms) if terms else {}
        total = index.totals().blocks + 1
        highest = log(1 + total)
        # Most terms share their count with many others.
        idf = {count: log(1 + total / (1 + count)) / highest for count in set(held.values())}
        self.rarity: Rarity = dict(zip(held, map(idf.__getitem__, held.values()), strict=True))

    def query(self, terms: Iterable[str], budget: Budget = THOROUGH) -> list[str]:
        """The top terms by tf·idf, of those that the index holds at all."""
        held, rarity = self._held, self.rarity
        weights = {term: sqrt(count) * rarity[term] for term, count in Counter(terms).items() if held[term]}
        top = sorted(weights, key=weights.__getitem__, reverse=True)[: max(budget)[0]]
        by_cost = sorted(top, key=held.__getitem__)
        costs = list(accumulate(map(held.__getitem__, by_cost)))
        return by_cost[: max(min(count, bisect_right(costs, postings)) for count, postings in budget)]


def queries_for(blocks: Sequence[Sequence[str]], index: PassageIndex) -> list[list[str]]:
    return list(map(Vocabulary(blocks, index).query, blocks))
