"""Content, read as a sequence of characters or of words."""

from collections import Counter

import numpy as np
from rapidfuzz.distance import Jaro, JaroWinkler, LCSseq, Levenshtein
from rapidfuzz.process import cdist

from dejawiki.measures.arithmetic import share
from dejawiki.measures.pair import Pair
from dejawiki.measures.tiling import match_lengths, tiled_length


def longest_common_substring(pair: Pair) -> float:
    """The longest run of characters in both, over the texts' mean length (Gusfield 1997)."""
    a, b = pair.characters
    return share(2 * max(match_lengths(a, b), default=0), len(a) + len(b))


def longest_common_subsequence(pair: Pair) -> float:
    """The most characters in the same order in both, over the mean length (Allison and Dix 1986)."""
    a, b = pair.characters
    return share(2 * LCSseq.similarity(a, b), len(a) + len(b))


def word_subsequence(pair: Pair) -> float:
    """The most words in the same order in both, over the draft's words (Clough and Stevenson 2011)."""
    return share(LCSseq.similarity(*pair.symbols), len(pair.draft))


def greedy_string_tiling(pair: Pair, shortest: int) -> float:
    """The share of the draft under tiles of at least `shortest` words, in any order (Wise 1996)."""
    return share(tiled_length(*pair.symbols, shortest), len(pair.draft))


def jaro(pair: Pair) -> float:
    """The mean of each side's share of matching characters and the share not transposed (Jaro 1989)."""
    return Jaro.similarity(*pair.characters) if len(pair.draft) else 0.0


def jaro_winkler(pair: Pair) -> float:
    """Jaro's value, raised for a common prefix (Winkler 1990)."""
    return JaroWinkler.similarity(*pair.characters) if len(pair.draft) else 0.0


def levenshtein(pair: Pair) -> float:
    """One less the edits that turn one text into the other, over the longer length (Levenshtein 1966)."""
    return Levenshtein.normalized_similarity(*pair.characters) if len(pair.draft) else 0.0


def monge_elkan(pair: Pair) -> float:
    """The mean, over the draft's words, of the best Jaro-Winkler in the source (Monge and Elkan 1997)."""
    present = set(pair.source.forms)
    absent = Counter(form for form in pair.draft.forms if form not in present)
    best = cdist(list(absent), list(present), scorer=JaroWinkler.similarity).max(axis=1, initial=0)
    lost = (1 - best) @ np.array(list(absent.values()), float)
    return share(len(pair.draft) - float(lost), len(pair.draft))
