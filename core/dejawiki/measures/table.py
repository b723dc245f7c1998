"""Every measure by name."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import Literal

from dejawiki.measures import concepts, editing, needs, strings, structure, style, synonyms, terms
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
    need: needs.Need | None = None
    similarity: bool = True
    """A similarity lies between -1 and 1, and is 1 for a copy. The others describe the draft."""

    def lacks(self, pair: Pair) -> str | None:
        """What must be supplied before `function` can be called on this pair."""
        return pair.once(self.need) if self.need else None


def _sized(
    name: str,
    sizes: Iterable[int],
    dimension: Dimension,
    function: Callable[[Pair, int], float],
    cost: Cost,
    need: needs.Need | None = None,
) -> dict[str, Measure]:
    def with_size(size: int, pair: Pair) -> float:
        return function(pair, size)

    return {name.format(n): Measure(dimension, partial(with_size, n), cost, need) for n in sizes}


_FROM_1, _FROM_2 = range(1, 16), range(2, 16)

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
    "rare_word_containment": Measure("content", terms.rare_word_containment, "dear"),
    "sentence_containment": Measure("content", editing.sentence_containment, "quadratic"),
    "verbatim_sentences": Measure("content", editing.verbatim_sentences, "quadratic"),
    "sentence_fidelity": Measure("content", editing.sentence_fidelity, "quadratic"),
    "long_tile_share": Measure("content", editing.long_tile_share, "quadratic"),
    **_sized("word_{}gram_jaccard", _FROM_1, "content", terms.word_jaccard, "linear"),
    **_sized("word_{}gram_containment", _FROM_1, "content", terms.word_containment, "linear"),
    **_sized("source_{}gram_containment", (1, 2, 3), "content", terms.source_containment, "linear"),
    **_sized("character_{}gram_profile", _FROM_2, "content", terms.character_profile, "dear"),
    "resnik": Measure("content", synonyms.resnik, "dear", needs.taxonomy),
    "lin": Measure("content", synonyms.lin, "dear", needs.taxonomy),
    "jiang_conrath": Measure("content", synonyms.jiang_conrath, "dear", needs.taxonomy),
    "bridged_resnik": Measure("content", partial(synonyms.resnik, bridged=True), "dear", needs.taxonomy),
    "bridged_lin": Measure("content", partial(synonyms.lin, bridged=True), "dear", needs.taxonomy),
    "bridged_jiang_conrath": Measure(
        "content", partial(synonyms.jiang_conrath, bridged=True), "dear", needs.taxonomy
    ),
    "lsa": Measure("content", concepts.lsa, "dear"),
    "esa_wordnet": Measure("content", concepts.esa_wordnet, "dear", needs.wordnet),
    "esa_wiki": Measure("content", concepts.esa_wiki, "dear", needs.index),
    **_sized("stopword_{}gram_containment", _FROM_2, "structure", structure.stopword_containment, "linear"),
    **_sized("pos_{}gram_containment", _FROM_2, "structure", structure.pos_containment, "dear", needs.tagger),
    **_sized("pos_{}gram_jaccard", (2, 3), "structure", structure.pos_jaccard, "dear", needs.tagger),
    "word_pair_order": Measure("structure", structure.word_pair_order, "quadratic"),
    "word_pair_distance": Measure("structure", structure.word_pair_distance, "quadratic"),
    "type_token_ratio": Measure("style", style.type_token_ratio, "linear"),
    "sequential_type_token_ratio": Measure("style", style.sequential_type_token_ratio, "linear"),
    "text_length": Measure("style", style.text_length, "linear", similarity=False),
    "sentence_length": Measure("style", style.sentence_length, "linear", similarity=False),
    "token_length": Measure("style", style.token_length, "linear", similarity=False),
    "length_ratio": Measure("style", style.length_ratio, "linear"),
    "sentence_ratio": Measure("style", style.sentence_ratio, "linear"),
    "token_ratio": Measure("style", style.token_ratio, "linear"),
    "function_word_frequencies": Measure("style", style.function_word_frequencies, "linear"),
    "punctuation_frequencies": Measure("style", style.punctuation_frequencies, "linear"),
}


def measure_all(pair: Pair) -> dict[str, dict[str, float]]:
    """Every measure that can be had, by dimension, on the `shortened` pair. `left_out` tells the rest."""
    pair = pair.shortened()
    values: dict[str, dict[str, float]] = {dimension: {} for dimension in DIMENSIONS}
    for name, measure in MEASURES.items():
        if not measure.lacks(pair):
            values[measure.dimension][name] = measure.function(pair)
    return values


def left_out(pair: Pair) -> list[str]:
    """One line for each reason why `measure_all` leaves something out, with the remedy."""
    lacking: dict[str, set[str]] = defaultdict(set)
    for name, measure in MEASURES.items():
        if lack := measure.lacks(pair):
            lacking[lack].add(re.sub(r"\d+gram", "ngram", name))
    notes = [f"Left out for want of {lack}: {', '.join(sorted(names))}." for lack, names in lacking.items()]
    if pair.shortened() is not pair:
        notes.append(
            f"Only each text's first {MOST_WORDS:,} words or {MOST_CHARACTERS:,} characters are measured."
        )
    return notes
