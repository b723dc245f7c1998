"""Recognising a passage in other revisions of its page, where it may have been touched up."""

from typing import NamedTuple

import numpy as np

from dejawiki.alignment.runs import ngram_keys
from dejawiki.text.document import Ints, analyse
from dejawiki.text.language import Language

Shingles = Ints
"""The hashes of a text's runs of three words, sorted, each once."""

# Changing one word in five leaves about half of the runs.
_RECOGNISED = 0.5


def shingles_of(text: str, language: Language) -> Shingles:
    return np.unique(ngram_keys(analyse(text, language).ids, 3))


def shared(part: Shingles, whole: Shingles) -> int:
    return int((whole.searchsorted(part, "right") - whole.searchsorted(part)).sum())


def share(part: Shingles, whole: Shingles) -> float:
    return shared(part, whole) / max(len(part), 1)


def gained(text: str, base: str, language: Language) -> Shingles:
    """What `text` has and `base` lacks. It reads only the lines that differ, as raw wikitext, to be cheap."""

    def own(one: str, other: str) -> Shingles:
        known = set(other.split("\n"))
        return shingles_of("\n".join(line for line in one.split("\n") if line not in known), language)

    return np.setdiff1d(own(text, base), own(base, text), assume_unique=True)


class Trace(NamedTuple):
    """A passage in both of its wordings. Either may be the one that an older revision had."""

    draft: Shingles
    source: Shingles

    def stands_in(self, revision: Shingles) -> bool:
        return any(share(wording, revision) >= _RECOGNISED for wording in self)
