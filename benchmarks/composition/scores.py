"""Accuracy and macro F1, and their intervals."""

from collections.abc import Callable

import numpy as np

from dejawiki.text.document import Ints

type Score = Callable[[Ints, Ints], float]
_RESAMPLES = 1000


def accuracy(labels: Ints, predicted: Ints) -> float:
    return float(np.mean(labels == predicted))


def macro_f1(labels: Ints, predicted: Ints) -> float:
    """As scikit-learn's, without the checks that would take most of a search's time."""
    classes = int(max(labels.max(), predicted.max())) + 1
    table = np.bincount(labels * classes + predicted, minlength=classes**2).reshape(classes, classes)
    sizes = table.sum(axis=0) + table.sum(axis=1)
    return float(np.mean(2 * table.diagonal()[sizes > 0] / sizes[sizes > 0]))


def with_interval(score: Score, labels: Ints, runs: list[Ints]) -> str:
    """The mean over the runs, and its 95% interval from resampling the pairs."""

    def mean(rows: Ints) -> float:
        return float(np.mean([score(labels[rows], predicted[rows]) for predicted in runs]))

    resamples = np.random.default_rng(0).integers(len(labels), size=(_RESAMPLES, len(labels)))
    low, high = np.quantile([mean(rows) for rows in resamples], [0.025, 0.975])
    return f"{mean(np.arange(len(labels))):.3f} ({low:.3f}–{high:.3f})"
