"""What a measure can need beyond the two texts. Each function says what is lacking, or gives None."""

from collections.abc import Callable

from dejawiki.measures import nltk_data
from dejawiki.measures.pair import Pair

type Need = Callable[[Pair], str | None]


def wordnet(pair: Pair) -> str | None:
    return _english_data(pair, nltk_data.wordnet)


def taxonomy(pair: Pair) -> str | None:
    return _english_data(pair, nltk_data.concept_counts) or wordnet(pair)


def tagger(pair: Pair) -> str | None:
    return _english_data(pair, nltk_data.tagger)


def index(pair: Pair) -> str | None:
    return "an index of the wiki" if pair.index is None else None


def _english_data(pair: Pair, read: Callable[[], object]) -> str | None:
    if pair.draft.language.code != "en" or pair.source.language.code != "en":
        return "two English texts"
    try:
        read()
    except nltk_data.UNREADABLE:
        return f"NLTK's data, which `{nltk_data.FETCH}` fetches"
    return None
