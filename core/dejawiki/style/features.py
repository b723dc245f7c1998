"""How far each sentence, and the text around it, departs from the rest of the text.

Muhr compares a segment with a whole that includes it, and a short segment always looks odd to a cosine.
Here a token is weighed against the text outside its neighbourhood, and sums are scaled for their length.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import regex

from dejawiki.style import tokens
from dejawiki.text.document import Document, Floats, Ints

_KINDS = (
    tokens.stop_words,
    tokens.suffixes,
    tokens.content_words,
    tokens.word_pairs,
    tokens.trigrams,
    tokens.marks,
)
_HABITS = {
    "commas": regex.compile(r"[,،、，]"),
    "numbers": regex.compile(r"\d+"),
    "capitals": regex.compile(r"\b\p{Lu}"),
    "brackets": regex.compile(r"\p{Ps}"),
    "exclamations": regex.compile(r"[?!؟？！]"),
    "contractions": regex.compile(r"\w['’]\w"),
}
_NEIGHBOURHOOD = 3


class Window(NamedTuple):
    """For each sentence, the first sentence of a stretch around it and the first one after."""

    firsts: Ints
    afters: Ints

    @classmethod
    def around(cls, count: int, reach: int) -> Window:
        places = np.arange(count)
        return cls(np.maximum(places - reach, 0), np.minimum(places + reach + 1, count))

    @classmethod
    def paragraphs(cls, document: Document) -> Window:
        breaks = np.array([found.start() for found in regex.finditer("\n", document.text)], np.int64)
        paragraph = breaks.searchsorted(document.starts[document.sentences[:-1]])
        return cls(paragraph.searchsorted(paragraph), paragraph.searchsorted(paragraph, "right"))

    def sums(self, values: Floats | Ints) -> Floats:
        running: Floats = np.append(0.0, values.cumsum())
        return running[self.afters] - running[self.firsts]


def sentence_features(document: Document) -> dict[str, Floats]:
    """Each array has a value for each sentence."""
    words = np.diff(document.sentences)
    count = len(words)
    windows = {
        "sentence": Window.around(count, 0),
        "neighbours": Window.around(count, 1),
        "neighbourhood": Window.around(count, _NEIGHBOURHOOD),
        "paragraph": Window.paragraphs(document),
    }
    paragraph_length = np.log(windows["paragraph"].sums(words))
    features = {"paragraph_length": paragraph_length - paragraph_length.mean()}
    for kind in _KINDS:
        found = kind(document)
        sizes = np.bincount(found.sentences, minlength=count)
        for name, by_token in _oddities(found, sizes):
            excess = _excess(np.bincount(found.sentences, by_token, count), sizes)
            for scale, window in windows.items():
                features[f"{kind.__name__}.{name}.{scale}"] = _pooled(excess, sizes, window)
    for name, amounts, sizes in _habits(document, words):
        excess = _excess(amounts, sizes)
        spread = np.sqrt(np.mean(excess**2 / sizes)) + 1e-6
        for scale, window in windows.items():
            # More or less of a habit is a change alike.
            features[f"{name}.{scale}"] = np.abs(_pooled(excess, sizes, window)) / spread
    return features


def _oddities(found: tokens.Tokens, sizes: Ints) -> Iterator[tuple[str, Floats]]:
    """For each token: its surprise given the text far from it, and how much more it occurs close by."""
    count, total = len(sizes), len(found.types)
    base = found.types * count
    keys = np.sort(base + found.sentences)

    def occurrences(window: Window) -> Ints:
        first, after = (keys.searchsorted(base + edges[found.sentences]) for edges in window)
        return after - first

    def log_share(times: Ints, among: Floats | int) -> Floats:
        return np.log((times + 0.5) / (among + 10))

    window = Window.around(count, _NEIGHBOURHOOD)
    everywhere = np.bincount(found.types)[found.types]
    near, here = occurrences(window), occurrences(Window.around(count, 0))
    size_near = window.sums(sizes)[found.sentences]
    yield "surprise", -log_share(everywhere - near, total - size_near)
    yield "unseen", (everywhere == near).astype(float)
    yield (
        "local",
        log_share(near - here, size_near - sizes[found.sentences]) - log_share(everywhere - here, total),
    )


def _habits(document: Document, words: Ints) -> Iterator[tuple[str, Floats | Ints, Ints]]:
    """Each habit's amount in each sentence, and the number of chances for it."""
    firsts = document.sentences[:-1]
    yield "sentence_length", np.log1p(words), np.ones_like(words)
    yield "word_length", np.add.reduceat(document.ends - document.starts, firsts), words
    yield "stop_share", np.add.reduceat(document.stop.astype(np.int64), firsts), words
    for name, pattern in _HABITS.items():
        places = np.array([found.start() for found in pattern.finditer(document.text)], np.int64)
        yield name, np.bincount(tokens.sentence_at(document, places), minlength=len(words)), words


def _excess(amounts: Floats | Ints, sizes: Ints) -> Floats:
    excess: Floats = amounts - sizes * (amounts.sum() / max(int(sizes.sum()), 1))
    return excess


def _pooled(excess: Floats, sizes: Ints, window: Window) -> Floats:
    return window.sums(excess) / np.sqrt(window.sums(sizes) + 1)
