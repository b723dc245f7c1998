"""Trains the labellers of Kong et al. 2019. For the shipped CRF: python -m dejawiki.training.crf PAN13"""

import argparse
from collections.abc import Sequence
from pathlib import Path

from sklearn.svm import LinearSVC

from dejawiki.alignment.published import crf
from dejawiki.alignment.published.labelling import Labeller, LabelSet, observe, true_labels
from dejawiki.errors import InputError
from dejawiki.training.pan13 import Example, read_pan13


def lessons_of(examples: Sequence[Example], labels: LabelSet) -> list[crf.Lesson]:
    return [
        (observe(e.draft, e.source, e.truth).observations, true_labels(e.draft, e.truth, labels))
        for e in examples
    ]


def fit_svm(lessons: Sequence[crf.Lesson]) -> Labeller:
    """The paper's baseline, which labels each sentence alone from the same observations."""
    rows = [observation for observations, _ in lessons for observation in observations]
    svm = LinearSVC().fit(rows, [label for _, labels in lessons for label in labels])
    return lambda observations: list(map(str, svm.predict(observations)))


def main() -> None:
    parser = argparse.ArgumentParser(description="Retrain the CRF of `dejawiki align --method crf`.")
    parser.add_argument("pan13", type=Path, help="PAN 2013's text-alignment training corpus, unpacked")
    try:
        examples = read_pan13(parser.parse_args().pan13)
    except (InputError, OSError) as error:
        parser.error(str(error))
    crf.fit_crf(lessons_of(examples, crf.SHIPPED_LABELS), crf.SHIPPED_STYLE, crf.SHIPPED)


if __name__ == "__main__":
    main()
