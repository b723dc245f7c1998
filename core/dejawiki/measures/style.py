"""Style: how each text is written, whatever it says."""

from collections import Counter

import regex

from dejawiki.measures.arithmetic import balance, cosine_of_products, dot, share, sparse_cosine, square
from dejawiki.measures.pair import Pair
from dejawiki.text.document import Document

_MARK = regex.compile(r"[\p{P}\p{S}]")
_SATURATED = 0.72
_MOSTELLER_WALLACE = frozenset(
    """a all also an and any are as at be been but by can do down even every for from had has have her his if
    in into is it its may more must my no not now of on one only or our shall should so some such than that
    the their then there things this to up upon was were what when which who will with would your""".split()  # noqa: SIM905
)


def type_token_ratio(pair: Pair) -> float:
    """Distinct words over all words (Templin 1957): the smaller text's value over the larger."""
    return balance(*(share(len(set(text.forms)), len(text)) for text in (pair.draft, pair.source)))


def sequential_type_token_ratio(pair: Pair) -> float:
    """Words per segment that ends when its ratio falls to 0.72 (McCarthy and Jarvis 2010), compared alike."""
    return balance(_words_per_segment(pair.draft), _words_per_segment(pair.source))


def sentence_length(pair: Pair) -> float:
    """The draft's mean words a sentence (Yule 1939)."""
    return _words_per_sentence(pair.draft)


def token_length(pair: Pair) -> float:
    """The draft's mean characters a word."""
    return _characters_per_word(pair.draft)


def text_length(pair: Pair) -> float:
    """The draft's words."""
    return float(len(pair.draft))


def sentence_ratio(pair: Pair) -> float:
    """The shorter mean sentence over the longer."""
    return balance(_words_per_sentence(pair.draft), _words_per_sentence(pair.source))


def token_ratio(pair: Pair) -> float:
    """The shorter mean word over the longer."""
    return balance(_characters_per_word(pair.draft), _characters_per_word(pair.source))


def length_ratio(pair: Pair) -> float:
    """The shorter text's words over the longer's."""
    return balance(len(pair.draft), len(pair.source))


def function_word_frequencies(pair: Pair) -> float:
    """Pearson's r of the function words' frequencies (Dinu and Popescu 2009).

    English has the 70 of Mosteller and Wallace (1964); another language has its stop words.
    """
    language = pair.source.language
    words = _MOSTELLER_WALLACE if language.code == "en" else language.stop_words
    a, b = (Counter(filter(words.__contains__, text.forms)) for text in (pair.draft, pair.source))
    n, sum_a, sum_b = len(words), a.total(), b.total()
    return cosine_of_products(
        n * dot(a, b) - sum_a * sum_b, n * square(a) - sum_a**2, n * square(b) - sum_b**2
    )


def punctuation_frequencies(pair: Pair) -> float:
    """The cosine of the counts of each mark that is no letter, digit or space."""
    return sparse_cosine(*(Counter(_MARK.findall(text.text)) for text in (pair.draft, pair.source)))


def _words_per_sentence(text: Document) -> float:
    return share(len(text), len(text.sentences) - 1)


def _characters_per_word(text: Document) -> float:
    return share(sum(map(len, text.forms)), len(text))


def _words_per_segment(text: Document) -> float:
    segments = tokens = 0
    types: set[str] = set()
    for form in text.forms:
        types.add(form)
        tokens += 1
        if len(types) <= _SATURATED * tokens:
            segments, tokens, types = segments + 1, 0, set()
    # The last segment counts by how far its ratio has fallen; a text too short to saturate counts as one.
    rest = share(tokens - len(types), tokens) / (1 - _SATURATED)
    return len(text) / max(1.0, segments + rest)
