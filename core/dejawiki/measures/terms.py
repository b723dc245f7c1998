"""Content, read as a set or a weighted vector of terms."""

from dejawiki.measures.arithmetic import cosine_of_products, share, sparse_cosine
from dejawiki.measures.background import Rarity, character_grams
from dejawiki.measures.pair import Pair
from dejawiki.text.document import Ints


def word_jaccard(pair: Pair, n: int) -> float:
    """The word n-grams in both texts over those in either (Lyon et al. 2001)."""
    shared, draft, source = pair.word_overlap(n)
    return share(shared, draft + source - shared)


def word_containment(pair: Pair, n: int) -> float:
    """The share of the draft's word n-grams that the source holds (Broder 1997)."""
    overlap = pair.word_overlap(n)
    return share(overlap.shared, overlap.draft)


def source_containment(pair: Pair, n: int) -> float:
    """The share of the source's word n-grams that the draft holds."""
    overlap = pair.word_overlap(n)
    return share(overlap.shared, overlap.source)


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


def _weighted_cosine(draft: Ints, source: Ints, rarity: Rarity) -> float:
    if not len(source):
        return 0.0
    (draft, a), (source, b) = rarity.weigh(draft), rarity.weigh(source)
    at = source.searchsorted(draft).clip(max=len(source) - 1)
    return cosine_of_products(float(a @ (b[at] * (source[at] == draft))), float(a @ a), float(b @ b))
