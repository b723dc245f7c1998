"""The words that English gains on a trip through another language and back."""

from collections import defaultdict
from functools import lru_cache

from dejawiki.translation.shelf import find_table

BRIDGE = "de"
_LEAST_PROBABILITY = 0.05


@lru_cache(maxsize=100_000)
def round_trip(stem: str) -> tuple[str, ...]:
    """The stems that an English stem is likely to come back as."""
    table = find_table("en", BRIDGE)
    assert table, "the package ships this table"
    back = table.reversed()
    probabilities: dict[str, float] = defaultdict(float)
    for foreign, there in table.translations(stem).items():
        for english, home in back.translations(foreign).items():
            probabilities[english] += there * home
    return tuple(english for english, chance in probabilities.items() if chance >= _LEAST_PROBABILITY)
