"""Two ways to choose a classifier's measures: on the folds that are reported, or inside each of them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from sklearn.model_selection import StratifiedGroupKFold, StratifiedKFold

from benchmarks.composition.classifiers import Classifier, Columns, Split
from benchmarks.composition.scores import Score
from dejawiki.text.document import Floats, Ints

FOLDS = 10
_INNER_FOLDS = 4
_MOST_INNER_PAIRS = 2000
_MOST_MEASURES = 16
_PATIENCE = 2
_FEWEST_CANDIDATES = 12


@dataclass(frozen=True)
class Experiment:
    features: Floats
    labels: Ints
    score: Score
    seed: int
    groups: Ints | None = None
    """Pairs of one group stay in one fold."""

    def splits(self, folds: int = FOLDS) -> list[Split]:
        kind = StratifiedKFold if self.groups is None else StratifiedGroupKFold
        return list(
            kind(folds, shuffle=True, random_state=self.seed).split(self.features, self.labels, self.groups)
        )

    def part(self, rows: Ints) -> Experiment:
        groups = None if self.groups is None else self.groups[rows]
        return replace(self, features=self.features[rows], labels=self.labels[rows], groups=groups)


def fixed_set(experiment: Experiment, classifier: Classifier, columns: Columns) -> Ints:
    """Each pair's prediction by a model that did not see it."""
    splits = experiment.splits()
    return classifier(experiment.features, experiment.labels, splits)(columns)[_tested(splits).argsort()]


def chosen_inside(experiment: Experiment, classifier: Classifier, pool: Columns) -> Ints:
    """Each pair's prediction by a model whose measures, too, were chosen without it."""
    predicted = np.empty_like(experiment.labels)
    for train, test in experiment.splits():
        sample = np.sort(np.random.default_rng(experiment.seed).permutation(train)[:_MOST_INNER_PAIRS])
        columns = best_set(experiment.part(sample), classifier, pool, 1, _INNER_FOLDS)
        predicted[test] = classifier(experiment.features, experiment.labels, [(train, test)])(columns)
    return predicted


def best_set(
    experiment: Experiment, classifier: Classifier, pool: Columns, width: int, folds: int = FOLDS
) -> Columns:
    """The best set that a beam search finds, adding one measure at a time. Ties go to the smaller set."""
    splits = experiment.splits(folds)
    predict = classifier(experiment.features, experiment.labels, splits)
    truth = experiment.labels[_tested(splits)]
    beam: list[Columns] = [()]
    best: Columns = ()
    best_score = -1.0
    for size in range(1, _MOST_MEASURES + 1):
        added = {tuple(sorted((*old, new))): new for old in beam for new in pool if new not in old}
        if not added or size > len(best) + _PATIENCE:
            break
        scores = {columns: experiment.score(truth, predict(columns)) for columns in added}
        ranked = sorted(scores, key=scores.__getitem__, reverse=True)
        beam = ranked[:width]
        if scores[beam[0]] > best_score:
            best, best_score = beam[0], scores[beam[0]]
        if size > 1:
            # A measure that is weak alone may help another, so none is dropped in the first round.
            useful = tuple(dict.fromkeys(added[columns] for columns in ranked))
            pool = useful[: max(_FEWEST_CANDIDATES, len(useful) // 2)]
    return best


def _tested(splits: Sequence[Split]) -> Ints:
    return np.concatenate([test for _, test in splits])
