"""The systems that are compared on a task, one row of its table each."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from benchmarks.composition.classifiers import (
    Classifier,
    Columns,
    boosted_trees,
    decision_tree,
    naive_bayes,
    nearest_neighbours,
    support_vectors,
)
from benchmarks.composition.features import NAMES
from benchmarks.composition.protocols import Experiment, best_set, chosen_inside, fixed_set
from benchmarks.composition.scores import with_interval
from benchmarks.composition.tasks import Task
from dejawiki.measures.table import DIMENSIONS, MEASURES

HEADINGS = ("Measures", "Classifier", "Best set", "Chosen inside the folds, or fixed", "The first best set")

_NOT_IN_THE_PAPER = (
    "content_word_cosine",
    "rare_word_containment",
    "source_",
    "sentence_containment",
    "verbatim_sentences",
    "sentence_fidelity",
    "long_tile_share",
    "text_length",
    "length_ratio",
    "punctuation_frequencies",
)
_SMALL_CORPUS = 1000
# A wider beam for the classifiers that are cheap to ask.
_WIDTHS: dict[Classifier, int] = {naive_bayes: 30, nearest_neighbours: 20, decision_tree: 1}


@dataclass(frozen=True)
class System:
    measures: str
    classifier: Classifier
    pool: Columns
    searched: bool = True

    @property
    def names(self) -> tuple[str, str]:
        return self.measures, self.classifier.__name__.replace("_", " ")


def systems(task: Task, pairs: int) -> Iterator[System]:
    papers = [name for name in NAMES if not name.startswith(_NOT_IN_THE_PAPER)]
    yield System("Ferret (word trigrams)", naive_bayes, _columns(["word_3gram_jaccard"]), searched=False)
    if task.papers_best:
        classifier, names = task.papers_best
        yield System("The paper's own set", classifier, _columns(names.split()), searched=False)
    pools = {title: [name for name in papers if MEASURES[name].dimension == title] for title in DIMENSIONS}
    for title, pool in [*pools.items(), ("composed", papers)]:
        for classifier in naive_bayes, decision_tree:
            yield System(title.capitalize(), classifier, _columns(pool))
    yield System("Composed, with ours", naive_bayes, _columns(NAMES))
    if pairs <= _SMALL_CORPUS:
        yield System("Composed, with ours", nearest_neighbours, _columns(NAMES))
    else:
        yield System("All, with ours", boosted_trees, _columns(NAMES), searched=False)
    yield System("All, with ours", support_vectors, _columns(NAMES), searched=False)


def row(system: System, shuffles: list[Experiment]) -> tuple[str, ...]:
    """The cells under `HEADINGS`. Each figure is the mean over the shuffles, each searched anew."""
    classifier, pool = system.classifier, system.pool
    score, labels = shuffles[0].score, shuffles[0].labels
    if not system.searched:
        fixed = [fixed_set(shuffle, classifier, pool) for shuffle in shuffles]
        return *system.names, "", with_interval(score, labels, fixed), ""
    sets = [best_set(shuffle, classifier, pool, _WIDTHS[classifier]) for shuffle in shuffles]
    best = [fixed_set(shuffle, classifier, columns) for shuffle, columns in zip(shuffles, sets, strict=True)]
    inside = [chosen_inside(shuffle, classifier, pool) for shuffle in shuffles]
    chosen = ", ".join(NAMES[column] for column in sets[0])
    return *system.names, with_interval(score, labels, best), with_interval(score, labels, inside), chosen


def _columns(names: Iterable[str]) -> Columns:
    return tuple(map(NAMES.index, names))
