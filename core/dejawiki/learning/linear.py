"""A logistic regression that scikit-learn trains and numpy evaluates."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, Self

import msgspec
import numpy as np
from numpy.typing import NDArray


class Linear(msgspec.Struct, frozen=True):
    intercept: float
    weights: dict[str, float]

    @classmethod
    def export(cls, pipeline: Any, features: Sequence[str]) -> Self:  # noqa: ANN401
        """A fitted pipeline of a StandardScaler and a LogisticRegression, with the scaling folded in."""
        scaler, regression = pipeline
        weights = regression.coef_[0] / scaler.scale_
        intercept = float(regression.intercept_[0] - weights @ scaler.mean_)
        return cls(round(intercept, 4), dict(zip(features, weights.round(4).tolist(), strict=True)))

    def write(self, path: Path) -> None:
        path.write_bytes(msgspec.json.format(msgspec.json.encode(self)) + b"\n")

    def probability(self, features: Mapping[str, float | NDArray[np.float64]]) -> NDArray[np.float64]:
        """Each feature is one value, or an array with a value for each example."""
        log_odds = self.intercept + sum(weight * features[name] for name, weight in self.weights.items())
        return np.asarray(0.5 + 0.5 * np.tanh(log_odds / 2))


@cache
def read_linear(path: Path) -> Linear:
    return msgspec.json.decode(path.read_bytes(), type=Linear)
