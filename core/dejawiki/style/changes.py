"""From each sentence's probability of another hand to the stretches worth showing."""

from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np

from dejawiki.alignment.gaps import punctuated_span
from dejawiki.learning.linear import Linear, read_linear
from dejawiki.spans import Span, merged
from dejawiki.style.features import Window, sentence_features
from dejawiki.text.document import Document

MODEL = Path(__file__).with_name("model.json")
FEWEST_SENTENCES = 10

# A stretch's weight is what its sentences have above `_UNUSUAL`, times their words.
_UNUSUAL = 0.18
_WORDS_COUNTED = 50
_WORTH_SHOWING = 2.0
# Any text has stretches that stand out a little. Only a heavy one shows that there is a second hand.
_CONVINCING = 15.0
_USUAL_WORDS = 1500


class Stretch(NamedTuple):
    span: Span
    score: float
    """The probability that its sentences are by another hand, averaged over its words."""


def find_style_changes(
    document: Document, has_source: Callable[[Span], bool] = lambda _: False, model: Linear | None = None
) -> list[Stretch]:
    """Most of the text is taken to be by one hand. Sentences that have a source are never reported."""
    edges = document.sentences.tolist()
    if len(edges) <= FEWEST_SENTENCES:
        return []
    alone = (model or read_linear(MODEL)).probability(sentence_features(document))
    neighbours = Window.around(len(alone), 1)
    probabilities = (alone + neighbours.sums(alone) / (neighbours.afters - neighbours.firsts)) / 2
    words = np.diff(edges)
    weights = (probabilities - _UNUSUAL) * np.minimum(words, _WORDS_COUNTED)
    runs = merged(
        (at, at + 1)
        for at, sentence in enumerate(pairwise(edges))
        if weights[at] > 0 and not has_source(document.span(*sentence))
    )
    totals = [weights[first:after].sum() for first, after in runs]
    # A longer text has more chances of a heavy stretch.
    if max(totals, default=0) < _CONVINCING * max(1, len(document) / _USUAL_WORDS) ** 0.25:
        return []
    return [
        Stretch(
            punctuated_span(document, edges[first], edges[after]),
            float(np.average(probabilities[first:after], weights=words[first:after])),
        )
        for (first, after), total in zip(runs, totals, strict=True)
        if total >= _WORTH_SHOWING
    ]
