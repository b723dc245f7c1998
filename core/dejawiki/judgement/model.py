"""The learned probability that a passage is reuse."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from dejawiki.judgement.evidence import Evidence
from dejawiki.learning.trees import Trees

MODEL_FILE = Path(__file__).with_name("judgement.trees")


@cache
def _shipped(features: tuple[str, ...]) -> Trees:
    return Trees.unpack(MODEL_FILE.read_bytes(), features)


def probabilities(evidence: Sequence[Evidence]) -> list[float]:
    scores: list[float] = (
        _shipped(tuple(evidence[0])).probabilities([list(row.values()) for row in evidence]).tolist()
    )
    return scores
