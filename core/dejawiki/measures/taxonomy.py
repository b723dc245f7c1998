"""Where a word stands among WordNet's nouns and verbs."""

import math
import threading
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from dejawiki.measures import nltk_data
from dejawiki.text.document import Floats
from dejawiki.text.language import Memo, language

_PARTS_OF_SPEECH = ("n", "v")
# NLTK's reader seeks in files that all its callers share.
_READING = threading.Lock()


class Concept(NamedTuple):
    """One of a word's senses, or a concept above one."""

    id: int
    information: float
    """-ln of the concept's probability."""
    sense_information: float
    """The least information of the word's senses at or below the concept."""


@cache
def most_information() -> float:
    """The information of a noun seen once, which no concept exceeds."""
    return math.log(nltk_data.concept_counts()["n"][0])


@cache
def words_by_stem() -> dict[str, str]:
    """The shortest word in WordNet for each stem."""
    words = sorted(filter(str.isalpha, nltk_data.wordnet().all_lemma_names()), key=len, reverse=True)
    return {language("en").words[word].stem: word for word in words}


def _information(synset: Any) -> float:  # noqa: ANN401
    counts = nltk_data.concept_counts()[synset.pos()]
    # The file lacks 59 verbs, which count as seen once.
    return math.log(counts[0] / counts.get(synset.offset(), 1))


@cache
def _lineage(synset: Any) -> dict[int, float]:  # noqa: ANN401
    """The information of a concept and all above it, up to one root for its part of speech."""
    root = _PARTS_OF_SPEECH.index(synset.pos())
    concepts = synset.common_hypernyms(synset)
    return {root: 0.0} | {2 * concept.offset() + root: _information(concept) for concept in concepts}


def _concepts(word: str) -> Floats:
    found: dict[int, Concept] = {}
    with _READING:
        senses = [sense for part in _PARTS_OF_SPEECH for sense in nltk_data.wordnet().synsets(word, part)]
        for sense in sorted(senses, key=_information):
            own = _information(sense)
            for key, information in _lineage(sense).items():
                found.setdefault(key, Concept(key, information, own))
    return np.array(list(found.values()), float).reshape(-1, len(Concept._fields))


CONCEPTS: Memo[Floats] = Memo(_concepts)
"""For a word, one row for each `Concept`."""
