"""The shipped trees: the judgement of a passage, and the sieve that spares it most candidates."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from dejawiki.judgement.evidence import Evidence
from dejawiki.learning.trees import Trees

MODEL_FILE = Path(__file__).with_name("judgement.trees")
SIEVE_FILE = Path(__file__).with_name("sieve.trees")


@cache
def _shipped(file: Path, features: tuple[str, ...]) -> Trees:
    return Trees.unpack(file.read_bytes(), features)


def probabilities(file: Path, evidence: Sequence[Evidence]) -> list[float]:
    if not evidence:
        return []
    trees = _shipped(file, tuple(evidence[0]))
    scores: list[float] = trees.probabilities([list(row.values()) for row in evidence]).tolist()
    return scores
