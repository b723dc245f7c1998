"""The probability that a passage is a translation: a logistic regression on its figures."""

from functools import cache
from math import tanh
from pathlib import Path

import msgspec

from dejawiki.translation.evidence import Figures

MODEL = Path(__file__).with_name("judgement.json")


class Model(msgspec.Struct, frozen=True):
    intercept: float
    weights: dict[str, float]

    def probability(self, figures: Figures) -> float:
        log_odds = self.intercept + sum(
            self.weights[name] * value for name, value in figures._asdict().items()
        )
        return 0.5 + 0.5 * tanh(log_odds / 2)


@cache
def shipped_model() -> Model:
    return msgspec.json.decode(MODEL.read_bytes(), type=Model)
