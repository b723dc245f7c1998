import msgspec
import numpy as np
import pytest
from sklearn.ensemble import HistGradientBoostingClassifier

from dejawiki.errors import InputError
from dejawiki.learning.trees import Trees

NAMES = ["a", "b", "count", "constant"]


@pytest.fixture(scope="module")
def rows():
    random = np.random.default_rng(0)
    return np.column_stack([random.normal(size=(900, 2)), random.integers(5, size=900), np.ones(900)])


def fitted(rows, **settings):
    labels = np.sin(4 * rows[:, 0] * rows[:, 1]) + rows[:, 2] > 2
    return HistGradientBoostingClassifier(max_iter=15, min_samples_leaf=2, **settings).fit(rows, labels)


@pytest.fixture(scope="module")
def packed(rows):
    return Trees.export(fitted(rows), NAMES).pack()


@pytest.mark.parametrize("leaves", [2, 32])
def test_a_model_from_its_file_predicts_as_scikit_learn_does(rows, leaves):
    classifier = fitted(rows, max_leaf_nodes=leaves)
    trees = Trees.unpack(Trees.export(classifier, NAMES).pack(), NAMES)
    on_thresholds = trees.splits["threshold"][:, None].repeat(len(NAMES), axis=1)
    probes = np.concatenate([rows, on_thresholds, [[np.inf] * 4, [-np.inf] * 4]])
    assert trees.probabilities(probes) == pytest.approx(classifier.predict_proba(probes)[:, 1], abs=1e-6)


def test_no_rows_give_no_probabilities(packed):
    assert Trees.unpack(packed, NAMES).probabilities([]).shape == (0,)


def test_a_missing_value_is_refused(packed):
    with pytest.raises(ValueError, match="not a number"):
        Trees.unpack(packed, NAMES).probabilities([[0, np.nan, 0, 0]])


def test_trees_with_too_many_leaves_are_refused(rows):
    with pytest.raises(ValueError, match="32 leaves"):
        Trees.export(fitted(rows, max_leaf_nodes=40), NAMES)


def test_a_model_of_other_features_is_refused(packed):
    with pytest.raises(InputError, match="other features"):
        Trees.unpack(packed, NAMES[::-1])


def test_another_format_is_refused():
    with pytest.raises(InputError, match="dejawiki-trees/2"):
        Trees.unpack(msgspec.msgpack.encode({"format": "dejawiki-trees/2", "forest": []}), NAMES)


@pytest.mark.parametrize("part", ["splits", "leaves", None])
def test_a_file_cut_short_is_refused(packed, part):
    file = msgspec.msgpack.decode(packed)
    damaged = msgspec.msgpack.encode(file | {part: file[part][:136]}) if part else packed[:-1]
    with pytest.raises(InputError, match="damaged"):
        Trees.unpack(damaged, NAMES)
