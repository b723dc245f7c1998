"""Paragraphs cut and joined to the sizes that are searched best."""

from collections.abc import Iterable, Iterator
from math import ceil
from typing import NamedTuple

from dejawiki.paragraphs import Paragraph
from dejawiki.prose.model import Role
from dejawiki.text.language import Language
from dejawiki.text.terms import terms_of

FEWEST_TERMS = 12
MOST_TERMS = 100
OVERLAP = 20


class Stretch(NamedTuple):
    start: int
    end: int
    terms: list[str]


def blocks_of(
    text: str, paragraphs: Iterable[Paragraph], language: Language, most: int = MOST_TERMS
) -> list[Stretch]:
    """Short neighbours join, though never code with prose; long paragraphs become overlapping blocks."""
    joined: list[Stretch] = []
    was_code = False
    for start, end, role in paragraphs:
        terms = terms_of(text[start:end], language)
        if not terms:
            continue
        is_code = role == Role.CODE
        if joined and is_code == was_code and _belong_together(joined[-1].terms, terms):
            last = joined.pop()
            start, terms = last.start, last.terms + terms
        joined.append(Stretch(start, end, terms))
        was_code = is_code
    return [*_cut(stretch, most) for stretch in joined]


def _belong_together(before: list[str], after: list[str]) -> bool:
    return len(before) < FEWEST_TERMS or (len(after) < FEWEST_TERMS and len(before) < MOST_TERMS // 2)


def _cut(stretch: Stretch, most: int) -> Iterator[Stretch]:
    """Offsets inside a paragraph are interpolated: they only tell the aligner where to look."""
    start, end, terms = stretch
    if len(terms) <= most:
        yield stretch
        return
    count = ceil((len(terms) - OVERLAP) / (most - OVERLAP))
    for i in range(count):
        first = i * (len(terms) - OVERLAP) // count
        after = (i + 1) * (len(terms) - OVERLAP) // count + OVERLAP
        yield Stretch(
            start + (end - start) * first // len(terms),
            start + (end - start) * after // len(terms),
            terms[first:after],
        )
