"""The small choices that make up a style, each kind as a sequence of numbers."""

from collections.abc import Hashable, Iterable
from itertools import compress
from typing import NamedTuple

import numpy as np
import regex
from rapidfuzz.distance import Prefix

from dejawiki.text.document import Document, Ints

_MARKS = regex.compile(r" ?[\p{P}\p{S}]+ ?")
_CODE_POINT_BITS = 21


class Tokens(NamedTuple):
    types: Ints
    """Equal tokens have equal numbers, from 0 up."""
    sentences: Ints
    """The sentence that each stands in."""


def stop_words(document: Document) -> Tokens:
    return _tokens(
        document, _numbered(compress(document.forms, document.stop)), document.starts[document.stop]
    )


def suffixes(document: Document) -> Tokens:
    """What the stemmer cuts off or replaces; the empty suffix is one of them."""
    words = zip(document.forms, document.stems, strict=True)
    cut = (form[Prefix.similarity(form, stem) :] for form, stem in words)
    return _tokens(document, _numbered(cut), document.starts)


def content_words(document: Document) -> Tokens:
    return _tokens(document, document.ids[~document.stop], document.starts[~document.stop])


def word_pairs(document: Document) -> Tokens:
    forms = _numbered(document.forms)
    return _tokens(document, forms[:-1] * len(forms) + forms[1:], document.starts[1:])


def trigrams(document: Document) -> Tokens:
    points = np.frombuffer(document.text.encode("utf-32-le", "surrogatepass"), "<u4").astype(np.int64)
    keys = (points[:-2] << 2 * _CODE_POINT_BITS) | (points[1:-1] << _CODE_POINT_BITS) | points[2:]
    return _tokens(document, keys, np.arange(len(keys)))


def marks(document: Document) -> Tokens:
    """Punctuation, with the spaces around it."""
    found = list(_MARKS.finditer(document.text))
    places = np.array([mark.start() for mark in found], np.int64)
    return _tokens(document, _numbered(mark[0] for mark in found), places)


def sentence_at(document: Document, places: Ints) -> Ints:
    return document.starts[document.sentences[1:-1]].searchsorted(places, "right")


def _tokens(document: Document, keys: Ints, places: Ints) -> Tokens:
    return Tokens(np.unique(keys, return_inverse=True)[1], sentence_at(document, places))


def _numbered(tokens: Iterable[Hashable]) -> Ints:
    numbers: dict[Hashable, int] = {}
    return np.array([numbers.setdefault(token, len(numbers)) for token in tokens], np.int64)
