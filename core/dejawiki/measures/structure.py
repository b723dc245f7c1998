"""Structure: what is left of a sentence's build when its content words change."""

from itertools import pairwise

import numpy as np

from dejawiki.measures import nltk_data
from dejawiki.measures.arithmetic import cosine_of_products, gram_overlap, share
from dejawiki.measures.pair import Pair
from dejawiki.text.document import Document


def stopword_containment(pair: Pair, n: int) -> float:
    """The share of the draft's n-grams of stop words that the source holds (Stamatatos 2011)."""
    return gram_overlap(*pair.stop_words, n).containment


def pos_containment(pair: Pair, n: int) -> float:
    """The share of the draft's n-grams of part-of-speech tags that the source holds."""
    return gram_overlap(*pair.once(_tags), n).containment


def pos_jaccard(pair: Pair, n: int) -> float:
    """The n-grams of part-of-speech tags in both texts over those in either."""
    return gram_overlap(*pair.once(_tags), n).jaccard


def word_pair_order(pair: Pair) -> float:
    """Pearson's r of which word comes first, over all pairs of shared words (Hatzivassiloglou et al. 1999).

    With each pair taken both ways round, that is the pairs in the same order less the others, over all.
    """
    _, places = pair.first_places
    pairs = len(places) * (len(places) - 1) // 2
    swapped = int(np.count_nonzero(np.tril(places[:, None] < places)))
    return share(pairs - 2 * swapped, pairs)


def word_pair_distance(pair: Pair) -> float:
    """Pearson's r of how far apart two words are, over all pairs of shared words (the same source)."""
    draft, source = pair.first_places
    a, b = (np.abs(places[:, None] - places).ravel() for places in (draft, source))
    # The zeros on the diagonal add nothing to any sum, so leaving them out of the count is enough.
    pairs, sum_a, sum_b = len(a) - len(draft), int(a.sum()), int(b.sum())
    return cosine_of_products(
        pairs * int(a @ b) - sum_a * sum_b, pairs * int(a @ a) - sum_a**2, pairs * int(b @ b) - sum_b**2
    )


def _tags(pair: Pair) -> tuple[list[str], list[str]]:
    return _tagged(pair.draft), _tagged(pair.source)


def _tagged(text: Document) -> list[str]:
    # As written, since capitals tell the tagger of names.
    words = [
        text.text[start:end] for start, end in zip(text.starts.tolist(), text.ends.tolist(), strict=True)
    ]
    sentences = (words[first:after] for first, after in pairwise(text.sentences.tolist()))
    return [tag for sentence in sentences for _, tag in nltk_data.tagger().tag(sentence)]
