"""Ratios and correlations that are 0 where a text is too short to define them."""

import math
from collections.abc import Hashable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from dejawiki.text.document import Floats

K = TypeVar("K")


class Overlap(NamedTuple):
    """How many distinct n-grams two sequences share, and how many each has."""

    shared: int
    draft: int
    source: int


def gram_overlap(draft: Sequence[Hashable], source: Sequence[Hashable], n: int) -> Overlap:
    a = set(zip(*[draft[at:] for at in range(n)], strict=False))
    b = set(zip(*[source[at:] for at in range(n)], strict=False))
    return Overlap(len(a & b), len(a), len(b))


def share(part: float, whole: float) -> float:
    return part / whole if whole else 0.0


def balance(a: float, b: float) -> float:
    """The smaller over the larger."""
    return share(min(a, b), max(a, b))


def cosine_of_products(ab: float, aa: float, bb: float) -> float:
    # Rounding can carry the quotient just past 1.
    return max(-1.0, min(1.0, share(ab, math.sqrt(aa * bb))))


def cosine(a: Floats, b: Floats) -> float:
    return cosine_of_products(float(a @ b), float(a @ a), float(b @ b))


def dot(a: Mapping[K, float], b: Mapping[K, float]) -> float:
    return sum([a[key] * b[key] for key in a.keys() & b.keys()])


def square(a: Mapping[K, float]) -> float:
    return sum([value * value for value in a.values()])


def sparse_cosine(a: Mapping[K, float], b: Mapping[K, float]) -> float:
    return cosine_of_products(dot(a, b), square(a), square(b))
