"""The benchmark's short cuts agree with scikit-learn, and its honest protocol is honest."""

import numpy as np
import pytest
from pytest import approx
from sklearn.metrics import f1_score
from sklearn.model_selection import cross_val_predict
from sklearn.naive_bayes import GaussianNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from benchmarks.composition.classifiers import naive_bayes, nearest_neighbours
from benchmarks.composition.protocols import Experiment, best_set, chosen_inside, fixed_set
from benchmarks.composition.scores import accuracy, macro_f1

LABELS = np.repeat([0, 1, 2], [20, 20, 30])
NOISE = np.random.default_rng(0).normal(size=(70, 80))
COLUMNS = tuple(range(80))


@pytest.mark.parametrize(
    ("classifier", "model"),
    [
        (naive_bayes, GaussianNB(var_smoothing=1e-3)),
        (nearest_neighbours, KNeighborsClassifier(weights="distance")),
    ],
)
def test_a_classifier_predicts_as_scikit_learns_does(classifier, model):
    experiment, columns = Experiment(NOISE + LABELS[:, None] / 2, LABELS, accuracy, 0), (1, 4, 7)
    pipeline = make_pipeline(StandardScaler(), model)
    expected = cross_val_predict(pipeline, experiment.features[:, columns], LABELS, cv=experiment.splits())
    assert fixed_set(experiment, classifier, columns).tolist() == expected.tolist()


def test_macro_f1_is_scikit_learns():
    predicted = NOISE[:, :3].argmax(axis=1)
    assert macro_f1(LABELS, predicted) == approx(f1_score(LABELS, predicted, average="macro"))


def test_the_search_finds_the_two_columns_that_tell_the_classes_apart():
    features = NOISE.copy()
    features[:, 5] += 20 * (LABELS == 0)
    features[:, 60] += 20 * (LABELS == 1)
    assert best_set(Experiment(features, LABELS, accuracy, 0), naive_bayes, COLUMNS, 1) == (5, 60)


def test_noise_looks_good_under_the_best_set_and_not_when_chosen_inside_the_folds():
    experiment = Experiment(NOISE, LABELS, accuracy, 0)
    best = fixed_set(experiment, naive_bayes, best_set(experiment, naive_bayes, COLUMNS, 5))
    assert accuracy(LABELS, best) > 0.6
    assert accuracy(LABELS, chosen_inside(experiment, naive_bayes, COLUMNS)) < 0.5


def test_the_pairs_of_one_source_stay_in_one_fold():
    groups = np.arange(70) // 2
    for train, test in Experiment(NOISE, LABELS, accuracy, 0, groups).splits():
        assert set(groups[train]).isdisjoint(groups[test])
