"""Which of the blocks that a translated query found are worth aligning with its sentences."""

from collections import Counter
from math import fsum, sqrt

from dejawiki.index import Hit
from dejawiki.queries import USUAL_RARITY, Rarity
from dejawiki.translation.lexicon import SURE_TERM

_MOST_HITS = 4
_SHORT_BLOCK = 40
_BEHIND_THE_BEST = 0.75
_CROWD = 3
_LEAD = 0.016
_CLOSE_IN_ANY_CROWD = 0.1

Blocks = dict[Hit, set[str]]
"""Stretches of sources, each with its stems."""


def closest(terms: Counter[str], blocks: Blocks, rarity: Rarity) -> list[Hit]:
    """Those that stand out from other pages' blocks, by a cosine that favours likely and rare terms."""
    weights = {term: count / SURE_TERM * rarity.get(term, USUAL_RARITY) for term, count in terms.items()}
    wanted, whole = set(weights), fsum(weights.values()) or 1

    def closeness(theirs: set[str]) -> float:
        return fsum(map(weights.__getitem__, theirs & wanted)) / sqrt(whole * (len(theirs) + _SHORT_BLOCK))

    ranked = sorted(zip(map(closeness, blocks.values()), blocks, strict=True), reverse=True)
    if not ranked:
        return []
    best, first = ranked[0]
    others = [score for score, hit in ranked if hit.page_id != first.page_id]
    crowd = others[_CROWD] if len(others) > _CROWD else 0
    lowest = max(_BEHIND_THE_BEST * best, min(crowd + _LEAD, _CLOSE_IN_ANY_CROWD))
    return [hit for score, hit in ranked[:_MOST_HITS] if score >= lowest]
