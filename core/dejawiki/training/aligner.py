"""Retrains the aligner: python -m dejawiki.training.aligner PAN13 REWRITES"""

import argparse
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import numpy as np
from sklearn.ensemble import HistGradientBoostingClassifier

from dejawiki.alignment import edges, selection
from dejawiki.alignment.aligner import SHIPPED, Aligner, survey
from dejawiki.alignment.evidence import Strips
from dejawiki.alignment.proposals import Proposals
from dejawiki.errors import InputError
from dejawiki.learning.ranker import Ranker, softmax
from dejawiki.learning.trees import Trees
from dejawiki.text.document import Floats, Ints
from dejawiki.training.pan13 import Example, read_pan13
from dejawiki.training.wiki_pairs import wiki_pairs

WIKI_PAIRS = 6000
_LEAST_FIT = 0.05
"""A box that fits its passage worse than this only grazes it, and teaches nothing about edges."""
_SHARPNESS = 1.5
"""The true edge need not be among the choices; each word of distance from it costs this many nats."""


class _Lesson(NamedTuple):
    proposals: Proposals
    strips: Strips
    truth: Ints


def train(examples: Iterable[Example]) -> Aligner:
    lessons = []
    for example in examples:
        draft, source = example.draft, example.source
        proposals, strips = survey(draft, source)
        if strips:
            truth = [(*draft.words_in(case.draft), *source.words_in(case.source)) for case in example.truth]
            lessons.append(_Lesson(proposals, strips, np.array(truth, np.int64).reshape(-1, 4).T))
    ranker = _fit_edges([lesson for lesson in lessons if lesson.truth.size])
    return Aligner(ranker, _fit_worth(lessons, ranker))


def _fit_edges(lessons: list[_Lesson]) -> Ranker:
    parts = []
    for _, strips, truth in lessons:
        fits = _fits(strips.boxes(strips.cores), truth)
        passages = truth[:, fits.argmax(axis=1)]
        goals = (np.array([passages[::2].ravel(), passages[1::2].ravel()]) + strips.origins).ravel()
        edge, places, sizes, rows = edges.edge_choices(strips)
        shares = softmax(-_SHARPNESS * np.abs(places - goals[edge]), sizes)
        useful = np.tile(fits.max(axis=1) > _LEAST_FIT, 4)
        parts.append((rows[useful[edge]], shares[useful[edge]], sizes[useful]))
    rows, shares, sizes = map(np.concatenate, zip(*parts, strict=True))
    return Ranker.fit(edges.FEATURES, rows, shares, sizes)


def _fit_worth(lessons: list[_Lesson], ranker: Ranker) -> Trees:
    parts = []
    for proposals, strips, truth in lessons:
        placement = edges.place_edges(strips, ranker)
        fits = _fits(strips.boxes(placement.cores), truth).max(axis=1, initial=0)
        parts.append((selection.worth_features(strips, placement, proposals), fits))
    rows, fits = map(np.concatenate, zip(*parts, strict=True))
    # Each box stands in both classes, weighted so that the predicted probability is the expected fit.
    weights = np.concatenate([1 - fits, fits])
    labels, kept = np.repeat([0, 1], len(rows)), weights > 0
    classifier = HistGradientBoostingClassifier(
        max_iter=120, max_leaf_nodes=16, max_features=0.3, max_bins=63, early_stopping=False, random_state=0
    )
    classifier.fit(np.concatenate([rows, rows])[kept], labels[kept], sample_weight=weights[kept])
    return Trees.export(classifier, selection.FEATURES)


def _fits(boxes: Ints, truth: Ints) -> Floats:
    """The F1 in words of each box (row) against each true passage (column); 0 unless both sides overlap."""
    ours, theirs = boxes[:, :, None], truth[:, None, :]
    shared = np.minimum(ours[1::2], theirs[1::2]) - np.maximum(ours[::2], theirs[::2])
    sizes = (ours[1::2] - ours[::2] + theirs[1::2] - theirs[::2]).sum(axis=0)
    fits: Floats = 2 * shared.sum(axis=0) * (shared > 0).all(axis=0) / sizes
    return fits


def main() -> None:
    parser = argparse.ArgumentParser(description="Retrain the aligner.")
    parser.add_argument("pan13", type=Path, help="PAN 2013's text-alignment training corpus, unpacked")
    parser.add_argument("rewrites", type=Path, help="paragraphs and their rewrites, as .jsonl.xz")
    parser.add_argument("--out", type=Path, default=SHIPPED, help="the folder to write (the shipped model's)")
    arguments = parser.parse_args()
    try:
        examples = read_pan13(arguments.pan13) + wiki_pairs(arguments.rewrites, WIKI_PAIRS)
    except (InputError, OSError) as error:
        parser.error(str(error))
    train(examples).save(arguments.out)


if __name__ == "__main__":
    main()
