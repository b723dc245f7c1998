"""The labellers of Kong et al. 2019: linear-chain CRFs in three styles of feature, on CRFsuite.

- `label`: a label depends on its own observation alone, so every sentence is a chain of its own.
- `node`: labels also depend on their neighbours.
- `edge`: those transitions depend on the observation. CRFsuite's cannot, so a state is a pair of labels.
"""

from collections.abc import Iterable
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Literal

import pycrfsuite

from dejawiki.alignment.published import labelling
from dejawiki.alignment.published.labelling import Labeller, LabelSet, Observation
from dejawiki.spans import Match
from dejawiki.text.document import Document

Style = Literal["label", "node", "edge"]
type Lesson = tuple[list[Observation], list[str]]

SHIPPED = Path(__file__).with_name("kong.crfsuite")
SHIPPED_STYLE: Style = "edge"
SHIPPED_LABELS: LabelSet = "01"


def fit_crf(lessons: Iterable[Lesson], style: Style, file: Path) -> None:
    # Without every transition as a feature, pairs of labels that cannot follow each other would cost nothing.
    settings = {"c2": 1.0, "max_iterations": 60, "feature.possible_transitions": True}
    trainer = pycrfsuite.Trainer("lbfgs", settings, verbose=False)
    for observations, labels in lessons:
        items = list(map(_attributes, observations))
        if style == "label":
            for item, label in zip(items, labels, strict=True):
                trainer.append([item], [label])
        elif style == "node":
            trainer.append(items, labels)
        else:
            trainer.append(items, [before + label for before, label in pairwise(["^", *labels])])
    trainer.train(str(file))


def load_crf(file: Path) -> Labeller:
    """A model in the `label` style has no weights for transitions, so all styles are decoded alike."""
    tagger = pycrfsuite.Tagger()
    tagger.open(str(file))
    return lambda observations: [state[-1] for state in tagger.tag(list(map(_attributes, observations)))]


def align(draft: Document, source: Document) -> list[Match]:
    return labelling.align(draft, source, _shipped())


@cache
def _shipped() -> Labeller:
    return load_crf(SHIPPED)


def _attributes(observation: Observation) -> list[str]:
    """The paper's CRF++ takes only symbols, so the similarities are rounded to tenths."""
    return [f"{name}={value:.1f}" for name, value in zip(Observation._fields, observation, strict=True)]
