"""Which of a text's paragraphs are in a language that a word table joins to the wiki's."""

from collections.abc import Iterator
from functools import lru_cache
from math import inf
from typing import NamedTuple

# The detector takes most of a second to load, which a draft in the wiki's language never pays.
lazy import py3langid

from dejawiki.spans import Span
from dejawiki.text.language import Language, language
from dejawiki.text.words import words_of
from dejawiki.translation.shelf import partners

_SAMPLE = 400
_FEWEST_WORDS = 5
_PLAINLY_OWN = 0.2
# Stop words settle it where a language leads the wiki's by this share of the words, and any other threefold.
_PLAIN_LEAD, _PLAIN_RATIO = 0.2, 3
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
    leads = ((_lead_of(language(code), words, own), code) for code in partners(own.code))
    ranked = sorted(((lead, code) for lead, code in leads if lead is not None), reverse=True)
    if not ranked:
        return own.code
    (first, leader), (second, _), *_ = *ranked, (0, "")
    if first >= max(_PLAIN_LEAD * len(words), _PLAIN_RATIO * second):
        return leader
    scores = likelihoods(sample)
    return max(own.code, *(code for _, code in ranked), key=lambda code: scores.get(code, -inf))


def likelihoods(text: str) -> dict[str, float]:
    """A logarithmic score for each language that the detector knows."""
    return dict(py3langid.rank(text))


def _lead_of(other: Language, words: list[str], own: Language) -> int | None:
    """By how many stop words the other language leads; None if it has no chance, as in a list of names."""
    theirs = sum(map(_telling(other, own).__contains__, words))
    if other.stop_words and theirs < 2:
        return None
    ours = sum(map(_telling(own, other).__contains__, words))
    if not other.stop_words:
        return 0 if ours < _PLAINLY_OWN * len(words) else None
    return theirs - ours if theirs > ours else None


@lru_cache(maxsize=64)
def _telling(one: Language, other: Language) -> frozenset[str]:
    return one.stop_words - other.stop_words


def _lines(text: str) -> Iterator[Span]:
    start = 0
    for line in text.split("\n"):
        yield start, start + len(line)
        start += len(line) + 1
