"""The terms by which text is indexed and searched."""

from collections.abc import Iterable

from dejawiki.text.language import Language
from dejawiki.text.words import words_of


def terms_of(text: str, language: Language) -> list[str]:
    # Fewer spellings are fewer words to stem. Beyond ASCII, lower case may change where a word ends.
    return terms_among(words_of(text.lower() if text.isascii() else text), language)


def terms_among(words: Iterable[str], language: Language) -> list[str]:
    return list(filter(None, map(language.terms.__getitem__, words)))
