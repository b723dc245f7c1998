"""Classifiers, each set up on fixed splits and then asked for its predictions from any set of columns."""

import math
from collections.abc import Callable, Sequence

import numpy as np
from sklearn.base import BaseEstimator
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.naive_bayes import GaussianNB
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier

from dejawiki.text.document import Floats, Ints

type Split = tuple[Ints, Ints]
"""The rows to learn from and the rows to predict."""
type Columns = tuple[int, ...]
type Predictor = Callable[[Columns], Ints]
"""Predicts the rows of each split, one split after the other."""
type Classifier = Callable[[Floats, Ints, Sequence[Split]], Predictor]

_NEIGHBOURS = 5


def naive_bayes(features: Floats, labels: Ints, splits: Sequence[Split]) -> Predictor:
    """Gaussian. Its columns' log-likelihoods add up, so one fit a split serves every set of columns."""
    priors, likelihoods = [], []
    for train, test in splits:
        scale = StandardScaler().fit(features[train]).transform
        # Long n-grams are 0 throughout some classes, and need a variance all the same.
        model = GaussianNB(var_smoothing=1e-3).fit(scale(features[train]), labels[train])
        gaps = scale(features[test])[:, None, :] - model.theta_
        likelihoods.append(-(gaps**2 / model.var_ + np.log(model.var_)) / 2)
        priors.append(np.tile(np.log(model.class_prior_), (len(test), 1)))
    prior, by_column = np.concatenate(priors), np.concatenate(likelihoods).transpose(2, 0, 1).copy()
    return lambda columns: (prior + by_column[list(columns)].sum(axis=0)).argmax(axis=1)


def decision_tree(features: Floats, labels: Ints, splits: Sequence[Split]) -> Predictor:
    """Splits by entropy and, like C4.5, only where the gain repays the log2(n) bits of naming a threshold."""
    parts = [
        (features[train].astype("f4"), labels[train], features[test].astype("f4")) for train, test in splits
    ]
    rows = len(splits[0][0])
    tree = DecisionTreeClassifier(
        criterion="entropy", min_samples_leaf=2, min_impurity_decrease=math.log2(rows) / rows, random_state=0
    )
    return lambda columns: np.concatenate(
        [
            tree.fit(train[:, columns], known, check_input=False).predict(test[:, columns], check_input=False)
            for train, known, test in parts
        ]
    )


def nearest_neighbours(features: Floats, labels: Ints, splits: Sequence[Split]) -> Predictor:
    """Ours: the five nearest pairs vote, by the inverse of their distance.

    Squared distances add up too, and are kept for each column: that suits hundreds of pairs, not thousands.
    """
    parts = []
    for train, test in splits:
        scaled = StandardScaler().fit(features[train]).transform(features)
        part = np.full((len(test), *features.shape), np.inf, np.float32)
        part[:, train] = (scaled[test][:, None] - scaled[train]) ** 2
        parts.append(part)
    by_column = np.concatenate(parts).transpose(2, 0, 1).copy()
    ballots = np.eye(labels.max() + 1)[labels]

    def predict(columns: Columns) -> Ints:
        squares = by_column[list(columns)].sum(axis=0)
        nearest = squares.argpartition(_NEIGHBOURS, axis=1)[:, :_NEIGHBOURS]
        weights = 1 / (np.sqrt(np.take_along_axis(squares, nearest, axis=1)) + 1e-9)
        winners: Ints = (ballots[nearest] * weights[:, :, None]).sum(axis=1).argmax(axis=1)
        return winners

    return predict


def support_vectors(features: Floats, labels: Ints, splits: Sequence[Split]) -> Predictor:
    """Ours: a Gaussian kernel at its default settings, with the classes weighted equally as in macro F1."""
    model = make_pipeline(StandardScaler(), SVC(class_weight="balanced"))
    return _refitted(model, features, labels, splits)


def boosted_trees(features: Floats, labels: Ints, splits: Sequence[Split]) -> Predictor:
    """Ours, for thousands of pairs, at its default settings."""
    return _refitted(HistGradientBoostingClassifier(random_state=0), features, labels, splits)


def _refitted(model: BaseEstimator, features: Floats, labels: Ints, splits: Sequence[Split]) -> Predictor:
    return lambda columns: np.concatenate(
        [
            model.fit(features[train][:, columns], labels[train]).predict(features[test][:, columns])
            for train, test in splits
        ]
    )
