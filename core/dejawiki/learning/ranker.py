"""A small neural network that learns to pick one row out of a group (ListNet, Cao et al. 2007).

scikit-learn's classifiers judge each row alone, and trees take about ten times as long for a row.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Self

import msgspec
import numpy as np
from numpy.typing import NDArray

from dejawiki.learning.files import ModelFile, decoded
from dejawiki.text.document import Floats, Ints

type Singles = NDArray[np.float32]

FORMAT = "dejawiki-ranker/1"
_HIDDEN = (64, 32)
_EPOCHS = 10
_GROUPS_PER_STEP = 64
_RATE = 4e-3
_WARM_UP_STEPS = 100
_DECAY = 0.1
_ROWS_AT_ONCE = 24
"""OpenBLAS shares a larger product among threads, and on a busy machine waits long for them."""


class _File(ModelFile):
    weights: list[bytes]
    biases: list[bytes]


@dataclass(frozen=True, eq=False)
class Ranker:
    features: tuple[str, ...]
    weights: list[Singles]
    biases: list[Singles]

    @classmethod
    def fit(cls, features: Sequence[str], rows: Singles, shares: Floats, sizes: Ints) -> Self:
        """AdamW on cross-entropy. The rows stand in groups of the `sizes`; a group's shares sum to 1."""
        random = np.random.default_rng(0)
        shapes = list(pairwise((len(features), *_HIDDEN, 1)))
        weights = [random.standard_normal(shape, np.float32) / shape[0] ** 0.5 for shape in shapes]
        ranker = cls(tuple(features), weights, [np.zeros(width, np.float32) for _, width in shapes])
        mean, deviation = rows.mean(axis=0), rows.std(axis=0) + 1e-2
        groups = np.split(np.arange(len(rows)), sizes.cumsum()[:-1])
        order = np.concatenate([random.permutation(len(sizes)) for _ in range(_EPOCHS)])
        batches = np.array_split(order, max(1, len(order) // _GROUPS_PER_STEP))
        states = [(values, 0 * values, 0 * values) for values in ranker.weights + ranker.biases]
        for step, batch in enumerate(batches, 1):
            chosen = np.concatenate([groups[group] for group in batch])
            gradients = ranker._gradients((rows[chosen] - mean) / deviation, shares[chosen], sizes[batch])
            rate = _RATE * min(step / _WARM_UP_STEPS, 1 - step / len(batches))
            for (values, momentum, energy), gradient in zip(states, gradients, strict=True):
                momentum += 0.1 * (gradient - momentum)
                energy += 0.01 * (gradient**2 - energy)
                values -= rate * (momentum / (np.sqrt(energy) + 1e-6) + _DECAY * values)
        # The first layer takes over the scaling of the features.
        ranker.weights[0] /= deviation[:, None]
        ranker.biases[0] -= mean @ ranker.weights[0]
        return ranker

    def shares(self, rows: Singles, sizes: Ints) -> Floats:
        """The probability that each row is the right one of its group."""
        stacks = np.resize(rows, (len(rows) // _ROWS_AT_ONCE + 1, _ROWS_AT_ONCE, rows.shape[1]))
        return softmax(self._layers(stacks)[-1].ravel()[: len(rows)], sizes)

    def pack(self) -> bytes:
        weights, biases = ([a.astype("<f4").tobytes() for a in part] for part in (self.weights, self.biases))
        return msgspec.msgpack.encode(_File(FORMAT, self.features, weights, biases))

    @classmethod
    def unpack(cls, packed: bytes, features: Sequence[str]) -> Self:
        with decoded(packed, _File, FORMAT, features) as file:
            biases = [np.frombuffer(bias, "<f4") for bias in file.biases]
            layers = zip(file.weights, pairwise([len(features), *map(len, biases)]), strict=True)
            weights = [np.frombuffer(layer, "<f4").reshape(shape) for layer, shape in layers]
            return cls(file.features, weights, biases)

    def _layers(self, rows: Singles) -> list[Singles]:
        layers = [rows]
        for weights, bias in zip(self.weights, self.biases, strict=True):
            values = layers[-1] @ weights + bias
            layers.append(values if weights is self.weights[-1] else np.maximum(values, 0))
        return layers

    def _gradients(self, rows: Singles, shares: Floats, sizes: Ints) -> list[Singles]:
        """Those of the weights, then those of the biases."""
        *inputs, scores = self._layers(rows)
        error = ((softmax(scores[:, 0], sizes) - shares) / len(sizes)).astype(np.float32)[:, None]
        of_weights: list[Singles] = []
        of_biases: list[Singles] = []
        for values, weights in zip(inputs[::-1], self.weights[::-1], strict=True):
            of_weights.insert(0, values.T @ error)
            of_biases.insert(0, error.sum(axis=0))
            if values is not rows:
                error = (error @ weights.T) * (values > 0)
        return of_weights + of_biases


def softmax(scores: NDArray[np.floating], sizes: Ints) -> Floats:
    """Taken within each group of rows."""
    firsts = sizes.cumsum() - sizes
    powers = np.exp(scores - np.maximum.reduceat(scores, firsts).repeat(sizes), dtype=np.float64)
    shares: Floats = powers / np.add.reduceat(powers, firsts).repeat(sizes)
    return shares
