"""Which of a block's terms to search by."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import log, sqrt

from dejawiki.index import PassageIndex

QUERY_TERMS = 32

Rarity = dict[str, float]
"""Each term's idf, scaled so that one that the wiki lacks has 1."""


def rarity_of(blocks: Iterable[Sequence[str]], index: PassageIndex) -> Rarity:
    terms: set[str] = set().union(*blocks)
    if not terms:
        return {}
    held, total = index.frequencies(terms), index.totals().blocks + 1
    # Most terms share their count with many others.
    idf = {count: log(1 + total / (1 + count)) / log(1 + total) for count in set(held.values())}
    return dict(zip(held, map(idf.__getitem__, held.values()), strict=True))


def top_terms(terms: Sequence[str], rarity: Rarity, size: int = QUERY_TERMS) -> list[str]:
    """By tf·idf, of those that the index holds at all."""
    weights = {term: sqrt(count) * rarity[term] for term, count in Counter(terms).items() if rarity[term] < 1}
    return sorted(weights, key=weights.__getitem__, reverse=True)[:size]


def queries_for(
    blocks: Sequence[Sequence[str]], index: PassageIndex, size: int = QUERY_TERMS
) -> list[list[str]]:
    rarity = rarity_of(blocks, index)
    return [top_terms(terms, rarity, size) for terms in blocks]
