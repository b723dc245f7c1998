"""Boosted trees that scikit-learn trains and numpy evaluates.

Prediction follows QuickScorer (Lucchese et al. 2015). A tree's leaves are the bits of one integer, and
every test that sends a row to the right clears the leaves on its left; the lowest bit left is the row's
leaf. The masks are combined in advance for each interval of each feature, so no tree is ever walked.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import msgspec
import numpy as np
from numpy.typing import ArrayLike, NDArray

from dejawiki.learning.files import ModelFile, decoded

FORMAT = "dejawiki-trees/1"
MOST_LEAVES = 32
_ROWS_AT_ONCE = 64  # Their masks stay in the processor's cache.
_SPLIT = np.dtype([("tree", "<u2"), ("feature", "<u2"), ("threshold", "<f8"), ("keeps", "<u4")])


class _File(ModelFile):
    baseline: float
    splits: bytes
    leaves: bytes


@dataclass(frozen=True, eq=False)
class Trees:
    """A binary classifier over rows that hold the named `features` in order, with no value missing."""

    features: tuple[str, ...]
    baseline: float
    splits: NDArray[np.void]
    leaves: NDArray[np.float32]
    """A row of `MOST_LEAVES` values for each tree, from left to right."""

    @classmethod
    def export(cls, classifier: Any, features: Sequence[str]) -> Self:  # noqa: ANN401
        """The trees of a fitted HistGradientBoostingClassifier with two classes and numeric features."""
        if len(classifier.classes_) != 2 or classifier.n_features_in_ != len(features):
            raise ValueError("the classifier must have two classes, and one name for each feature")
        splits: list[tuple[int, int, float, int]] = []
        leaves = np.zeros((len(classifier._predictors), MOST_LEAVES), np.float32)
        for tree, (predictor,) in enumerate(classifier._predictors):
            nodes = predictor.nodes
            if nodes["is_leaf"].sum() > MOST_LEAVES or nodes["is_categorical"].any():
                raise ValueError(f"a tree may have {MOST_LEAVES} leaves at most, and no categories")
            values: list[float] = []
            splits += [(tree, *split) for split in _walk(nodes, 0, values)]
            leaves[tree, : len(values)] = values
        return cls(tuple(features), classifier._baseline_prediction.item(), np.array(splits, _SPLIT), leaves)

    def pack(self) -> bytes:
        leaves = self.leaves.astype("<f4").tobytes()
        return msgspec.msgpack.encode(
            _File(FORMAT, self.features, self.baseline, self.splits.tobytes(), leaves)
        )

    @classmethod
    def unpack(cls, packed: bytes, features: Sequence[str]) -> Self:
        """Refuses a model in another format, or one trained on other features than the caller computes."""
        with decoded(packed, _File, FORMAT, features) as file:
            splits = np.frombuffer(file.splits, _SPLIT)
            leaves = np.frombuffer(file.leaves, "<f4").reshape(-1, MOST_LEAVES)
            if (splits["tree"] >= len(leaves)).any() or (splits["feature"] >= len(file.features)).any():
                raise ValueError("a split belongs to no tree or feature")
        return cls(file.features, file.baseline, splits, leaves)

    def log_odds(self, rows: ArrayLike) -> NDArray[np.float64]:
        values = np.asarray(rows, np.float64).reshape(len(rows), len(self.features))  # type: ignore[arg-type]
        if np.isnan(values).any():
            raise ValueError("a feature is not a number")
        intervals, masks, before_first_leaf = self._tables
        # Rows of one feature stand together, where each search can start from the one before.
        found = intervals.searchsorted(_keys(np.arange(len(self.features))[:, None], values.T))
        sums = np.empty(len(values))
        for at in range(0, len(values), _ROWS_AT_ONCE):
            left = np.bitwise_and.reduce(masks.take(found[:, at : at + _ROWS_AT_ONCE], axis=0))
            reached = np.bitwise_count(left ^ (left - 1)) + before_first_leaf
            sums[at : at + _ROWS_AT_ONCE] = self.leaves.take(reached).sum(axis=1)
        return sums + self.baseline

    def probabilities(self, rows: ArrayLike) -> NDArray[np.float64]:
        """For each row, the probability of the second class."""
        return 0.5 + 0.5 * np.tanh(self.log_odds(rows) / 2)

    @cached_property
    def _tables(self) -> tuple[NDArray[np.complex128], NDArray[np.uint32], NDArray[np.int64]]:
        """The upper end of each feature's intervals, and for each interval the leaves still in reach."""
        keys = _keys(self.splits["feature"], self.splits["threshold"])
        last = _keys(np.arange(len(self.features)), np.full(len(self.features), np.inf))
        intervals = np.sort(np.array(list({*keys.tolist(), *last.tolist()})))
        masks = np.full((len(intervals), len(self.leaves)), 2**MOST_LEAVES - 1, np.uint32)
        passable = np.isfinite(self.splits["threshold"])
        splits = self.splits[passable]
        np.bitwise_and.at(
            masks, (intervals.searchsorted(keys[passable]) + 1, splits["tree"]), splits["keeps"]
        )
        for block in np.split(masks, intervals.searchsorted(last[:-1]) + 1):
            np.bitwise_and.accumulate(block, out=block)
        return intervals, masks, np.arange(len(self.leaves)) * MOST_LEAVES - 1


def _keys(features: NDArray[np.integer], values: NDArray[np.float64]) -> NDArray[np.complex128]:
    """Complex numbers sort by their real part first, so one search serves all features."""
    keys = np.empty(values.shape, np.complex128)
    keys.real, keys.imag = features, values
    return keys


def _walk(nodes: NDArray[np.void], at: int, leaves: list[float]) -> list[tuple[int, float, int]]:
    """The splits from a node down. Their leaves are added to `leaves`, from left to right."""
    node = nodes[at]
    if node["is_leaf"]:
        leaves.append(node["value"])
        return []
    first = len(leaves)
    left = _walk(nodes, node["left"], leaves)
    keeps = 2**MOST_LEAVES - 1 - (2 ** len(leaves) - 2**first)
    return [(node["feature_idx"], node["num_threshold"], keeps), *left, *_walk(nodes, node["right"], leaves)]
