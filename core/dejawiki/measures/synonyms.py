"""Content, with credit for related words: WordNet's similarities, aggregated as Mihalcea et al. (2006) do.

Each word takes its best match in the other text, and the matches are averaged by idf, in both directions.
A word that both texts hold scores 1. All three similarities improve as the two senses' own information
falls, so it is enough to know each text's least informative sense under each concept: no pair of words is
ever compared.
"""

from collections.abc import Callable
from itertools import compress
from typing import NamedTuple

import numpy as np

from dejawiki.measures.arithmetic import locate, share
from dejawiki.measures.bridge import round_trip
from dejawiki.measures.pair import Pair
from dejawiki.measures.taxonomy import CONCEPTS, most_information, words_by_stem
from dejawiki.text.document import Document, Floats, Ints
from dejawiki.text.language import Word


def resnik(pair: Pair, bridged: bool = False) -> float:
    """The information of the senses' lowest common concept (Resnik 1995), over the most there can be."""
    return _aggregate(pair, bridged, lambda common, senses: common / most_information())


def lin(pair: Pair, bridged: bool = False) -> float:
    """Twice that information, over the sum of the two senses' own (Lin 1998)."""
    return _aggregate(pair, bridged, lambda common, senses: 2 * common / np.where(senses > 0, senses, 1))


def jiang_conrath(pair: Pair, bridged: bool = False) -> float:
    """1 / (1 + d), where d is that sum less twice the common information (Jiang and Conrath 1997)."""
    return _aggregate(pair, bridged, lambda common, senses: 1 / (1 + senses - 2 * common))


class _Side(NamedTuple):
    """A text's distinct content words, then one item for each concept of each word."""

    ids: Ints
    word: Ints
    concept: Ints
    information: Floats
    sense_information: Floats


class _Direction(NamedTuple):
    """One text's words, then one item for each of their concepts that the other text reaches too."""

    idf: Floats
    repeated: Floats
    word: Ints
    common: Floats
    senses: Floats


def _aggregate(pair: Pair, bridged: bool, similarity: Callable[[Floats, Floats], Floats]) -> float:
    total = 0.0
    for direction in pair.once(_directions, bridged):
        best = direction.repeated.copy()
        np.maximum.at(best, direction.word, similarity(direction.common, direction.senses))
        total += share(float((best * direction.idf).sum()), float(direction.idf.sum()))
    return total / 2


def _directions(pair: Pair, bridged: bool) -> list[_Direction]:
    draft, source = _side(pair.draft, bridged), _side(pair.source, bridged)
    directions = []
    for ours, theirs in (draft, source), (source, draft):
        order = np.lexsort((theirs.sense_information, theirs.concept))
        at, met = locate(ours.concept, theirs.concept[order])
        senses = ours.sense_information[met] + theirs.sense_information[order[at[met]]]
        idf, repeated = pair.background.words.idf(ours.ids), np.isin(ours.ids, theirs.ids).astype(float)
        directions.append(_Direction(idf, repeated, ours.word[met], ours.information[met], senses))
    return directions


def _side(text: Document, bridged: bool) -> _Side:
    known = text.language.words
    words = [known[form] for form in dict.fromkeys(compress(text.forms, ~text.stop))]
    if bridged:
        words += _added_by_bridge(words, text)
    tables = [CONCEPTS[word.form] for word in words]
    concepts, information, sense_information = np.concatenate([np.empty((0, 3)), *tables]).T
    return _Side(
        np.array([word.id for word in words], np.int64),
        np.repeat(np.arange(len(words)), [len(table) for table in tables]),
        concepts.astype(np.int64),
        information,
        sense_information,
    )


def _added_by_bridge(words: list[Word], text: Document) -> list[Word]:
    stems = {word.stem for word in words}
    returned = {other for stem in stems for other in round_trip(stem)} - stems
    added = (
        text.language.words[words_by_stem()[stem]] for stem in sorted(returned) if stem in words_by_stem()
    )
    return [word for word in added if not word.stop]
