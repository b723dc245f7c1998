"""Stretches of text, counted in code points with the end exclusive."""

from collections.abc import Iterable
from typing import NamedTuple

type Span = tuple[int, int]


class Match(NamedTuple):
    """A stretch of a draft's text paired with a stretch of a source's."""

    draft: Span
    source: Span


def merged(spans: Iterable[Span], gap: int = 0) -> list[Span]:
    """The spans in order, joined wherever at most `gap` lies between two."""
    result: list[Span] = []
    for start, end in sorted(spans):
        if result and start - result[-1][1] <= gap:
            result[-1] = (result[-1][0], max(end, result[-1][1]))
        else:
            result.append((start, end))
    return result


def total_length(spans: Iterable[Span]) -> int:
    """How much the spans cover, overlaps counted once."""
    return sum(end - start for start, end in merged(spans))


def overlap(a: Span, b: Span) -> int:
    return max(0, min(a[1], b[1]) - max(a[0], b[0]))
