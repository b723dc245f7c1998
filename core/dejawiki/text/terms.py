"""The terms by which text is indexed and searched."""

from dejawiki.text.language import Language
from dejawiki.text.words import split_words


def terms_of(text: str, language: Language) -> list[str]:
    """The stems of the words that are not stop words, in order."""
    return [word.stem for word in map(language.words.__getitem__, split_words(text)[1::2]) if not word.stop]
