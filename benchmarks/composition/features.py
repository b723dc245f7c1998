"""Every measure of every pair in a corpus, as a matrix."""

import random
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
from rich.console import Console
from rich.progress import track

from benchmarks.corpora.examples import Example
from dejawiki.errors import InputError
from dejawiki.measures.background import Background
from dejawiki.measures.pair import Pair
from dejawiki.measures.table import MEASURES
from dejawiki.text.document import Document, Floats, analyse
from dejawiki.text.language import language

NAMES = [name for name in MEASURES if name != "esa_wiki"]
"""A corpus is no wiki, so ESA has WordNet alone."""
_BACKGROUND_TEXTS = 2000


def feature_matrix(examples: Sequence[Example], store: Path | None) -> Floats:
    """A column for each of `NAMES`. Columns that `store` holds are read from it, and the rest added to it."""
    columns: dict[str, Floats] = dict(np.load(store)) if store and store.exists() else {}
    if missing := [name for name in NAMES if name not in columns]:
        columns |= zip(missing, _measured(examples, missing).T, strict=True)
        if store:
            store.parent.mkdir(parents=True, exist_ok=True)
            np.savez(store, allow_pickle=False, **columns)
    return np.column_stack([columns[name] for name in NAMES])


def _measured(examples: Sequence[Example], names: list[str]) -> Floats:
    @cache
    def document(text: str) -> Document:
        return analyse(text, language("en"))

    # As in the paper, the corpus's own texts give the weights and the latent space. No label is read.
    texts = sorted({text for example in examples for text in (example.draft, example.source)})
    sample = random.Random(0).sample(texts, min(len(texts), _BACKGROUND_TEXTS))
    corpus = Background([document(text) for text in sample])
    rows = []
    for example in track(examples, "Measuring", console=Console(stderr=True), transient=True):
        pair = Pair(document(example.draft), document(example.source), corpus).shortened()
        if lack := next(filter(None, (MEASURES[name].lacks(pair) for name in names)), None):
            raise InputError(f"The benchmark needs {lack}")
        rows.append([MEASURES[name].function(pair) for name in names])
    return np.array(rows)
