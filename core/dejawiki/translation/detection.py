"""Which of a text's paragraphs are in a language that a word table joins to the wiki's."""

from collections.abc import Iterator
from functools import lru_cache
from math import inf
from typing import NamedTuple

from dejawiki.spans import Span
from dejawiki.text.language import Language, language
from dejawiki.text.words import words_of
from dejawiki.translation.shelf import partners

_SAMPLE = 400
_FEWEST_WORDS = 5
_PLAINLY_OWN = 0.2
# A search that stops at its limit should not have read the rest of a long text first.
_LONGEST_RUN = 20_000


class Run(NamedTuple):
    """Neighbouring paragraphs in one language."""

    span: Span
    code: str


def runs_of(text: str, own: Language) -> Iterator[Run]:
    """The whole text, one paragraph a line. A paragraph too short to tell goes with the one before."""
    start, code = 0, own.code
    for first, end in _lines(text):
        found = language_of(text[first:end], own) or code
        if first and (found != code or first - start > _LONGEST_RUN):
            yield Run((start, first - 1), code)
            start = first
        code = found
    yield Run((start, len(text)), code)


def language_of(paragraph: str, own: Language) -> str | None:
    """The wiki's own language or one of its partners; None if the paragraph is too short to tell."""
    sample = paragraph[:_SAMPLE]
    words = words_of(sample.lower())
    if len(words) < _FEWEST_WORDS:
        return None
    others = [code for code in partners(own.code) if _may_be(language(code), words, own)]
    if not others:
        return own.code
    scores = likelihoods(sample)
    return max(own.code, *others, key=lambda code: scores.get(code, -inf))


def likelihoods(text: str) -> dict[str, float]:
    """A logarithmic score for each language that the detector knows."""
    # The detector takes most of a second to load, which a draft in the wiki's language never pays.
    import py3langid

    return dict(py3langid.rank(text))


def _may_be(other: Language, words: list[str], own: Language) -> bool:
    """Whether the stop words leave room for the other language. A list of names does not."""
    theirs = sum(map(_telling(other, own).__contains__, words))
    if other.stop_words and theirs < 2:
        return False
    ours = sum(map(_telling(own, other).__contains__, words))
    return theirs > ours if other.stop_words else ours < _PLAINLY_OWN * len(words)


@lru_cache(maxsize=64)
def _telling(one: Language, other: Language) -> frozenset[str]:
    return one.stop_words - other.stop_words


def _lines(text: str) -> Iterator[Span]:
    start = 0
    for line in text.split("\n"):
        yield start, start + len(line)
        start += len(line) + 1
