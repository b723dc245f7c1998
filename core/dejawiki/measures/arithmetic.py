"""Overlaps, ratios and cosines, which are 0 where a text is too short to define them."""

import math
from collections.abc import Hashable, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from dejawiki.text.document import Flags, Floats, Ints


class Overlap(NamedTuple):
    """How many distinct n-grams two sequences share, and how many each has."""

    shared: int
    draft: int
    source: int

    @property
    def containment(self) -> float:
        return share(self.shared, self.draft)

    @property
    def jaccard(self) -> float:
        return share(self.shared, self.draft + self.source - self.shared)


def gram_overlap(draft: Sequence[Hashable], source: Sequence[Hashable], n: int) -> Overlap:
    a = set(zip(*[draft[at:] for at in range(n)], strict=False))
    b = set(zip(*[source[at:] for at in range(n)], strict=False))
    return Overlap(len(a & b), len(a), len(b))


def locate(keys: Ints, ordered: Ints) -> tuple[Ints, Flags]:
    """The first place of each key in a sorted array, and whether it is there at all."""
    at = ordered.searchsorted(keys)
    return at, ordered.take(at, mode="clip") == keys if len(ordered) else np.zeros(len(keys), bool)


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


def dot[K](a: Mapping[K, float], b: Mapping[K, float]) -> float:
    return sum([a[key] * b[key] for key in a.keys() & b.keys()])


def square[K](a: Mapping[K, float]) -> float:
    return sum([value * value for value in a.values()])


def sparse_cosine[K](a: Mapping[K, float], b: Mapping[K, float]) -> float:
    return cosine_of_products(dot(a, b), square(a), square(b))
