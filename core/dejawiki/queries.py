"""Which of a block's terms to search by."""

from collections import Counter
from collections.abc import Sequence
from math import log, sqrt

from dejawiki.index import PassageIndex

QUERY_TERMS = 24


def queries_for(
    blocks: Sequence[Sequence[str]], index: PassageIndex, size: int = QUERY_TERMS
) -> list[list[str]]:
    """Each block's top terms by tf·idf, of those that the index holds at all."""
    held = index.frequencies({term for terms in blocks for term in terms})
    total = index.totals().blocks
    idf = {term: log(1 + total / count) for term, count in held.items() if count}
    queries = []
    for terms in blocks:
        weights = {term: sqrt(count) * idf[term] for term, count in Counter(terms).items() if term in idf}
        queries.append(sorted(weights, key=weights.__getitem__, reverse=True)[:size])
    return queries
