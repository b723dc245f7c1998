"""The terms by which text is indexed and searched."""

from collections.abc import Iterable

from dejawiki.text.language import Language
from dejawiki.text.words import words_of


def terms_of(text: str, language: Language) -> list[str]:
    return terms_among(words_of(text), language)


def terms_among(words: Iterable[str], language: Language) -> list[str]:
    return list(filter(None, map(language.terms.__getitem__, words)))
