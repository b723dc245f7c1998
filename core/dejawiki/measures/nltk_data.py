"""NLTK's optional English data, read once."""

import warnings
from functools import cache
from typing import Any
from zipfile import BadZipFile

lazy from nltk.corpus import LazyCorpusLoader, WordNetCorpusReader, wordnet_ic
lazy from nltk.tag import PerceptronTagger

FETCH = "python -m nltk.downloader wordnet wordnet_ic averaged_perceptron_tagger_eng"
UNREADABLE = (LookupError, OSError, ValueError, BadZipFile)
"""What a reader raises when its data is missing or damaged."""


@cache
def wordnet() -> Any:  # noqa: ANN401
    class EnglishWordNet(WordNetCorpusReader):  # type: ignore[misc]
        def map_wn(self, version: str = "") -> None:
            """The map for other languages' wordnets would double the time to load."""

    reader = LazyCorpusLoader("wordnet", EnglishWordNet, None)
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "The multilingual functions")
        reader.ensure_loaded()
    return reader


@cache
def concept_counts() -> dict[str, dict[int, float]]:
    """How often the Brown corpus names each concept or one below it, plus one so that none is 0."""
    counts: dict[str, dict[int, float]] = wordnet_ic.ic("ic-brown-add1.dat")
    return counts


@cache
def tagger() -> Any:  # noqa: ANN401
    return PerceptronTagger()
