"""From each sentence's probability of another hand to the stretches worth showing."""

from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
import regex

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
# Speech may run on to the end of its paragraph with no closing mark.
_SPEECH = regex.compile(r'(?<![^\s(\[—–:])"(?=\S)[^"\n]*|„[^“”\n]*.?|“[^”\n]*|«[^»\n]*|[「『][^」』\n]*')


class Stretch(NamedTuple):
    span: Span
    score: float
    """The probability that its sentences are by another hand, averaged over its words."""


def find_style_changes(
    document: Document, has_source: Callable[[Span], bool] = lambda _: False, model: Linear | None = None
) -> list[Stretch]:
    """Most of the text is taken to be by one hand. Speech and sentences with a source are never reported."""
    edges = document.sentences.tolist()
    if len(edges) <= FEWEST_SENTENCES:
        return []
    alone = (model or read_linear(MODEL)).probability(sentence_features(document))
    neighbours = Window.around(len(alone), 1)
    probabilities = (alone + neighbours.sums(alone) / (neighbours.afters - neighbours.firsts)) / 2
    words = np.diff(edges)
    weights = (probabilities - _UNUSUAL) * np.minimum(words, _WORDS_COUNTED)
    spoken = np.zeros(len(document.text), bool)
    for speech in _SPEECH.finditer(document.text):
        spoken[speech.start() : speech.end()] = True
    sentences = [document.span(*sentence) for sentence in pairwise(edges)]
    runs = merged(
        (at, at + 1)
        for at, span in enumerate(sentences)
        if weights[at] > 0 and spoken[slice(*span)].mean() <= 0.5 and not has_source(span)
    )
    paragraphs = Window.paragraphs(document)
    runs = [_trimmed(run, paragraphs) for run in runs]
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


def _trimmed(run: Span, paragraphs: Window) -> Span:
    """One sentence across a paragraph's border is unusual only by its neighbours' doing."""
    first, after = run
    if paragraphs.firsts[first] < first and paragraphs.afters[first] == first + 1 < after:
        first += 1
    if paragraphs.afters[after - 1] > after and paragraphs.firsts[after - 1] == after - 1 > first:
        after -= 1
    return first, after
