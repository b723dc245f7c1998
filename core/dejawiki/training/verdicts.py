"""Refitting the judgement to a wiki's verdicts, and telling whether that helps."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit
from sklearn.model_selection import GroupKFold

from dejawiki.answer import Coverage, Dimensions, Kind
from dejawiki.errors import InputError
from dejawiki.refit import Refit, features, log_odds

FEWEST_VERDICTS = 40
FEWEST_OF_EACH_ANSWER = 5
FEWEST_UNSEEN = 20
_FOLDS = 5
# The variance of each weight's normal prior. Without verdicts to the contrary the shipped score stands.
_PRIOR = 2.0
_FLOOR_PERCENTILE = 5
# A gain of this many standard errors comes about by chance one time in twenty.
_SURE = 1.645


@dataclass(frozen=True)
class Verdict:
    """A moderator's answer to "was the match right?", with the figures of its case."""

    right: bool
    timestamp: str
    group: int
    """Cases with one source are alike, so a group is never split between fitting and testing."""
    shipped_score: float
    kind: Kind
    dimensions: Dimensions
    coverage: Coverage
    words: int


@dataclass(frozen=True)
class Trial:
    """The errors are Brier scores over the `unseen` verdicts, which neither judgement had learned from."""

    refit: Refit
    unseen: int
    present_error: float
    refit_error: float
    better: bool


def fit(verdicts: Sequence[Verdict]) -> Refit:
    """Logistic regression with the shipped log-odds as an offset, which scikit-learn's has no place for."""
    names = list(features(verdicts[0]))
    table = np.array([list(features(verdict).values()) for verdict in verdicts])
    offset = np.array([log_odds(verdict.shipped_score) for verdict in verdicts])
    right = np.array([verdict.right for verdict in verdicts], dtype=float)

    def loss_and_gradient(weights: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        odds = offset + table @ weights
        loss = (np.logaddexp(0, odds) - right * odds).sum() + weights @ weights / (2 * _PRIOR)
        return loss, table.T @ (expit(odds) - right) + weights / _PRIOR

    weights = minimize(loss_and_gradient, np.zeros(len(names)), jac=True, method="L-BFGS-B").x
    return Refit(
        max(verdict.timestamp for verdict in verdicts),
        dict(zip(names, weights.round(4).tolist(), strict=True)),
        round(float(np.percentile([verdict.shipped_score for verdict in verdicts], _FLOOR_PERCENTILE)), 2),
    )


def try_refit(verdicts: Sequence[Verdict], present: Refit | None) -> Trial:
    """Cross-validate a new refit against the judgement in force: the `present` refit, or the shipped one."""
    right = np.array([verdict.right for verdict in verdicts], dtype=float)
    groups = [verdict.group for verdict in verdicts]
    unseen = np.array([present is None or verdict.timestamp > present.version for verdict in verdicts])
    _require(len(verdicts), FEWEST_VERDICTS, "verdicts")
    _require(int(right.sum()), FEWEST_OF_EACH_ANSWER, "verdicts that a match was right")
    _require(int((1 - right).sum()), FEWEST_OF_EACH_ANSWER, "verdicts that a match was wrong")
    _require(len(set(groups)), _FOLDS, "source pages with a verdict")
    _require(int(unseen.sum()), FEWEST_UNSEEN, "verdicts since the last refit")

    scores = np.empty(len(verdicts))
    for learned, tested in GroupKFold(_FOLDS).split(right, groups=groups):
        refit = fit([verdicts[at] for at in learned])
        scores[tested] = [refit.rescore(verdicts[at]) for at in tested]
    present_scores = np.array([present.rescore(v) if present else v.shipped_score for v in verdicts])
    present_errors, errors = ((present_scores - right) ** 2)[unseen], ((scores - right) ** 2)[unseen]
    gains = present_errors - errors
    better = gains.mean() > _SURE * gains.std(ddof=1) / np.sqrt(len(gains))
    return Trial(fit(verdicts), len(gains), float(present_errors.mean()), float(errors.mean()), bool(better))


def _require(count: int, fewest: int, what: str) -> None:
    if count < fewest:
        raise InputError(f"A refit needs {fewest} {what}, and the wiki has {count}.")
