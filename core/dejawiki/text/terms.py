"""The terms by which text is indexed and searched."""

from collections.abc import Iterable

from dejawiki.text.language import Language
from dejawiki.text.words import split_words


def terms_of(text: str, language: Language) -> list[str]:
    return terms_among(split_words(text)[1::2], language)


def terms_among(words: Iterable[str], language: Language) -> list[str]:
    return list(filter(None, map(language.terms.__getitem__, words)))
