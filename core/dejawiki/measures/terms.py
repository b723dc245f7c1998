"""Content, read as a set or a weighted vector of terms."""

import numpy as np

from dejawiki.measures.arithmetic import (
    Overlap,
    cosine_of_products,
    gram_overlap,
    locate,
    share,
    sparse_cosine,
)
from dejawiki.measures.background import Rarity, character_grams
from dejawiki.measures.pair import Pair
from dejawiki.text.document import Ints


def word_jaccard(pair: Pair, n: int) -> float:
    """The word n-grams in both texts over those in either (Lyon et al. 2001)."""
    return pair.once(_word_overlap, n).jaccard


def word_containment(pair: Pair, n: int) -> float:
    """The share of the draft's word n-grams that the source holds (Broder 1997)."""
    return pair.once(_word_overlap, n).containment


def source_containment(pair: Pair, n: int) -> float:
    """The share of the source's word n-grams that the draft holds."""
    overlap = pair.once(_word_overlap, n)
    return share(overlap.shared, overlap.source)


def rare_word_containment(pair: Pair) -> float:
    """The share of the draft's distinct stems that the source holds, each counted by its idf."""
    stems = np.unique(pair.draft.ids)
    idf = pair.background.words.idf(stems)
    return share(float(idf[np.isin(stems, pair.source.ids)].sum()), float(idf.sum()))


def content_word_cosine(pair: Pair) -> float:
    """The cosine of the counts of stems, stop words left out."""
    return sparse_cosine(*pair.content_stems)


def tfidf_cosine(pair: Pair) -> float:
    """The cosine of the stems' tf·idf (Salton and McGill 1983)."""
    return _weighted_cosine(pair.draft.ids, pair.source.ids, pair.background.words)


def character_profile(pair: Pair, n: int) -> float:
    """The cosine of the character n-grams' tf·idf (Barrón-Cedeño et al. 2010), in any alphabet."""
    draft, source = character_grams(pair.draft, n), character_grams(pair.source, n)
    return _weighted_cosine(draft, source, pair.background.characters(n))


def _word_overlap(pair: Pair, n: int) -> Overlap:
    return gram_overlap(pair.draft.stems, pair.source.stems, n)


def _weighted_cosine(draft: Ints, source: Ints, rarity: Rarity) -> float:
    (draft, a), (source, b) = rarity.weigh(draft), rarity.weigh(source)
    at, shared = locate(draft, source)
    return cosine_of_products(float(a[shared] @ b[at[shared]]), float(a @ a), float(b @ b))
