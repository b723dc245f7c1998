"""Content, sentence by sentence: how far the reused part was edited, however much new text surrounds it."""

from itertools import pairwise

import numpy as np
from rapidfuzz.distance import Indel
from rapidfuzz.process import cdist

from dejawiki.measures.arithmetic import share
from dejawiki.measures.pair import Pair
from dejawiki.measures.tiling import tiled_length

# Unrelated sentences come near this through their stop words.
_LEAST_LIKENESS = 0.4


def sentence_containment(pair: Pair) -> float:
    """The share of each draft sentence's stems in the source sentence that holds most, over the draft."""
    draft, source = (list(map(set, sentences)) for sentences in pair.once(_sentences))
    held = sum(max((len(ours & theirs) for theirs in source), default=0) for ours in draft)
    return share(held, sum(map(len, draft)))


def verbatim_sentences(pair: Pair) -> float:
    """The share of the draft's words in sentences that the source holds word for word."""
    draft, _ = pair.once(_sentences)
    return share(sum(len(sentence) for sentence in draft if sentence in pair.symbols[1]), len(pair.draft))


def sentence_fidelity(pair: Pair) -> float:
    """Of the draft's sentences that have a counterpart, the mean share of words kept in order, by length."""
    draft, source = pair.once(_sentences)
    likeness = cdist(draft, source, scorer=Indel.normalized_similarity, dtype=np.float64).max(
        axis=1, initial=0
    )
    lengths = np.array([len(sentence) for sentence in draft]) * (likeness >= _LEAST_LIKENESS)
    return share(float(lengths @ likeness), float(lengths.sum()))


def long_tile_share(pair: Pair) -> float:
    """Of the words in tiles of two or more, the share in tiles of ten or more."""
    return share(tiled_length(*pair.symbols, 10), tiled_length(*pair.symbols, 2))


def _sentences(pair: Pair) -> tuple[list[str], list[str]]:
    draft, source = (
        [symbols[first:after] for first, after in pairwise(text.sentences.tolist())]
        for text, symbols in zip((pair.draft, pair.source), pair.symbols, strict=True)
    )
    return draft, source
