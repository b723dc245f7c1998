"""The groups of evidence that the ablation leaves out, or adds, one at a time."""

from collections.abc import Sequence

from dejawiki.measures.table import MEASURES

DEAR = (
    "longest_common_substring",
    "monge_elkan",
    "character_4gram_profile",
    "tfidf_cosine",
)
"""Measures that the check does not compute."""

_RIVALS = ("margin", "lead", "alone", "rival", "siblings", "telling", "elsewhere")
_FACTS = ("names_", "numbers_", "filled_slots")


def group_of(feature: str) -> str:
    if feature in MEASURES:
        return MEASURES[feature].dimension
    if any(word in feature for word in _RIVALS):
        return "rivals"
    if feature.startswith(_FACTS):
        return "facts"
    if feature.startswith(("place_", "changes")) or feature.endswith("_covered"):
        return "structure"
    return "length" if feature in ("draft_words", "source_words") else "content"


def variants(features: Sequence[str]) -> dict[str, list[str]]:
    groups = ("content", "structure", "style", "rivals", "facts")
    return {
        **{f"without {group}": [name for name in features if group_of(name) != group] for group in groups},
        **{f"with {measure}": [*features, measure] for measure in DEAR},
    }
