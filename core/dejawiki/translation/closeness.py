"""Which of the blocks that a translated query found are worth aligning with its sentences."""

from collections import Counter
from math import fsum, sqrt

from rapidfuzz.distance import LCSseq

from dejawiki.index import Hit
from dejawiki.queries import USUAL_RARITY, Rarity
from dejawiki.translation.lexicon import SURE_TERM

_MOST_HITS = 4
_SHORT_BLOCK = 40
_BEHIND_THE_BEST = 0.75
_CROWD = 3
_LEAD = 0.016
_ORDERLY_LEAD = 0.052
_CLOSE_IN_ANY_CROWD = 0.1

type Blocks = dict[Hit, list[str]]
"""Stretches of sources, each with its stems."""


def closest(terms: Counter[str], blocks: Blocks, rarity: Rarity) -> list[Hit]:
    """Those that stand out from other pages' blocks, by a cosine that favours likely and rare terms.

    A small lead counts only if the shared terms keep their order, which a few names in common do not.
    """
    weights = {term: count / SURE_TERM * rarity.get(term, USUAL_RARITY) for term, count in terms.items()}
    wanted, whole = set(weights), fsum(weights.values()) or 1
    ranked = []
    for hit, stems in blocks.items():
        theirs = set(stems)
        shared = fsum(map(weights.__getitem__, theirs & wanted))
        ranked.append((shared / sqrt(whole * (len(theirs) + _SHORT_BLOCK)), shared, hit))
    if not ranked:
        return []
    ranked.sort(reverse=True)
    best, _, first = ranked[0]
    others = [score for score, _, hit in ranked if hit.page_id != first.page_id]
    crowd = others[_CROWD] if len(others) > _CROWD else 0

    def stands_out(lead: float, shared: float, hit: Hit) -> bool:
        return lead >= _LEAD and lead * LCSseq.similarity(list(terms), blocks[hit]) >= _ORDERLY_LEAD * shared

    return [
        hit
        for score, shared, hit in ranked[:_MOST_HITS]
        if score >= _BEHIND_THE_BEST * best
        and (score >= _CLOSE_IN_ANY_CROWD or stands_out(score - crowd, shared, hit))
    ]
