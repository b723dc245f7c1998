import numpy as np
import pytest

from dejawiki.errors import InputError
from dejawiki.learning.ranker import Ranker, softmax

NAMES = ["far_from_zero", "noise"]


def groups(count, seed):
    """Groups of four rows, of which the right one is the nearest to 500: no linear score finds it."""
    rows = np.random.default_rng(seed).normal((500, 0), (100, 1), (count * 4, 2)).astype(np.float32)
    return rows, np.abs(rows[:, 0] - 500).reshape(-1, 4).argmin(axis=1), np.full(count, 4)


@pytest.fixture(scope="module")
def packed():
    rows, right, sizes = groups(2000, 0)
    return Ranker.fit(NAMES, rows, np.eye(4)[right].ravel(), sizes).pack()


def test_a_ranker_from_its_file_picks_the_right_row_of_new_groups(packed):
    rows, right, sizes = groups(500, 1)
    picked = Ranker.unpack(packed, NAMES).shares(rows, sizes).reshape(-1, 4).argmax(axis=1)
    assert (picked == right).mean() > 0.9


def test_a_ranker_of_other_features_is_refused(packed):
    with pytest.raises(InputError, match="other features"):
        Ranker.unpack(packed, ["noise"])


def test_the_softmax_is_taken_within_each_group_without_overflow():
    shares = softmax(np.array([1000, 1000 + np.log(3), -1000]), np.array([2, 1]))
    assert shares == pytest.approx([0.25, 0.75, 1])
