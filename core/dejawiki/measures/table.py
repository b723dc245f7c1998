"""Every measure by name."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import Literal

from dejawiki.measures import strings, structure, style, terms
from dejawiki.measures.pair import MOST_CHARACTERS, MOST_WORDS, Pair

Dimension = Literal["content", "structure", "style"]
DIMENSIONS: tuple[Dimension, ...] = ("content", "structure", "style")

Cost = Literal["linear", "quadratic", "dear"]
"""The first two take microseconds on a paragraph; only the first suits a pair that is not `shortened`."""


@dataclass(frozen=True)
class Measure:
    dimension: Dimension
    function: Callable[[Pair], float]
    cost: Cost
    similarity: bool = True
    """A similarity lies between -1 and 1, and is 1 for a copy. The others describe the draft."""


def _sized(
    name: str, sizes: Iterable[int], dimension: Dimension, function: Callable[[Pair, int], float], cost: Cost
) -> dict[str, Measure]:
    def with_size(size: int, pair: Pair) -> float:
        return function(pair, size)

    return {name.format(n): Measure(dimension, partial(with_size, n), cost) for n in sizes}


MEASURES: dict[str, Measure] = {
    "longest_common_substring": Measure("content", strings.longest_common_substring, "dear"),
    "longest_common_subsequence": Measure("content", strings.longest_common_subsequence, "quadratic"),
    "word_subsequence": Measure("content", strings.word_subsequence, "quadratic"),
    **_sized("greedy_string_tiling_{}", (2, 3, 5), "content", strings.greedy_string_tiling, "quadratic"),
    "jaro": Measure("content", strings.jaro, "quadratic"),
    "jaro_winkler": Measure("content", strings.jaro_winkler, "quadratic"),
    "monge_elkan": Measure("content", strings.monge_elkan, "dear"),
    "levenshtein": Measure("content", strings.levenshtein, "quadratic"),
    "content_word_cosine": Measure("content", terms.content_word_cosine, "linear"),
    "tfidf_cosine": Measure("content", terms.tfidf_cosine, "dear"),
    **_sized("word_{}gram_jaccard", range(1, 16), "content", terms.word_jaccard, "linear"),
    **_sized("word_{}gram_containment", range(1, 16), "content", terms.word_containment, "linear"),
    **_sized("source_{}gram_containment", range(1, 4), "content", terms.source_containment, "linear"),
    **_sized("character_{}gram_profile", range(2, 16), "content", terms.character_profile, "dear"),
    **_sized(
        "stopword_{}gram_containment", range(2, 16), "structure", structure.stopword_containment, "linear"
    ),
    "word_pair_order": Measure("structure", structure.word_pair_order, "quadratic"),
    "word_pair_distance": Measure("structure", structure.word_pair_distance, "quadratic"),
    "type_token_ratio": Measure("style", style.type_token_ratio, "linear"),
    "sequential_type_token_ratio": Measure("style", style.sequential_type_token_ratio, "linear"),
    "sentence_length": Measure("style", style.sentence_length, "linear", similarity=False),
    "token_length": Measure("style", style.token_length, "linear", similarity=False),
    "sentence_ratio": Measure("style", style.sentence_ratio, "linear"),
    "token_ratio": Measure("style", style.token_ratio, "linear"),
    "length_ratio": Measure("style", style.length_ratio, "linear"),
    "function_word_frequencies": Measure("style", style.function_word_frequencies, "linear"),
}


def measure_all(pair: Pair) -> dict[str, dict[str, float]]:
    """Every measure that can be had, by dimension, on the `shortened` pair. `left_out` tells the rest."""
    pair = pair.shortened()
    values: dict[str, dict[str, float]] = {dimension: {} for dimension in DIMENSIONS}
    for name, measure in MEASURES.items():
        values[measure.dimension][name] = measure.function(pair)
    return values


def left_out(pair: Pair) -> list[str]:
    """One line for each thing that `measure_all` does not measure, with the remedy if there is one."""
    notes = []
    if pair.shortened() is not pair:
        notes.append(
            f"The measures read at most {MOST_WORDS:,} words or {MOST_CHARACTERS:,} characters a side."
        )
    return notes
