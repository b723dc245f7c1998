"""Translated passages of two short texts: sentences are paired, in any order, and neighbours joined."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from dejawiki.spans import Match, Span
from dejawiki.text.document import Floats, Ints
from dejawiki.translation.links import Side, link_strengths

# Translators split and join sentences, and so does a sentence splitter that stumbles.
_MOST_SENTENCES = 3
# However rare in the language, a word recurs this often in texts on its subject.
_ON_SUBJECT = 0.002
# Added to each length, so that two words shared by two headings do not outweigh whole sentences.
_SHORT_SENTENCE = 5
_LEAST_EVIDENCE = 1.0
_SKIPPED_IN_DRAFT = 1
_SKIPPED_IN_SOURCE = 2


class Bead(NamedTuple):
    """A few sentences of the draft that translate a few of the source."""

    draft: Span
    source: Span


@dataclass(frozen=True, eq=False)
class Alignment:
    draft: Side
    source: Side
    strengths: Floats
    lifts: Floats
    """How much likelier each pair of words is in a translation than by chance."""
    beads: list[Bead]

    @property
    def match(self) -> Match:
        whole = _around(self.beads)
        return Match(self.draft.span(whole.draft), self.source.span(whole.source))


def align_translation(draft: Side, source: Side) -> list[Alignment]:
    """One alignment for each passage."""
    if not draft.forms or not source.forms:
        return []
    strengths = link_strengths(draft, source)
    lifts = strengths / (np.maximum.outer(draft.frequency, source.frequency) + _ON_SUBJECT)
    return [
        Alignment(draft, source, strengths, lifts, beads) for beads in _joined(_beads(draft, source, lifts))
    ]


def word_evidence(expected: Floats, lift: Floats, length: Ints | int) -> Floats:
    """log P(word | it translates one of `length` words, or none) / P(word), after Moore 2002."""
    evidence: Floats = np.log(1 - expected + expected * lift / (length + _SHORT_SENTENCE))
    return evidence


class _Groups:
    """Every run of up to `_MOST_SENTENCES` of a side's sentences."""

    def __init__(self, side: Side) -> None:
        self._side = side
        count = len(side.firsts) - 1
        self.spans = [
            (at, at + size) for size in range(1, _MOST_SENTENCES + 1) for at in range(count - size + 1)
        ]
        self.bits = [(1 << after) - (1 << first) for first, after in self.spans]
        """One for each sentence of the group."""
        self._starts, self._ends = np.array(self.spans).T
        self.lengths = side.edges[self._ends] - side.edges[self._starts]

    def highest(self, by_word: Floats) -> Floats:
        by_sentence = np.maximum.reduceat(by_word, self._side.firsts[:-1])
        members = np.minimum(self._starts + np.arange(_MOST_SENTENCES)[:, None], self._ends - 1)
        highest: Floats = by_sentence[members].max(axis=0)
        return highest

    def evidence(self, lifts: Floats, other: _Groups) -> Floats:
        """What each group's words say for each group there. `lifts` has a row for each word here."""
        by_word = word_evidence(self._side.expected[:, None], other.highest(lifts.T).T, other.lengths)
        sums = np.vstack([np.zeros(len(other.spans)), by_word.cumsum(axis=0)])
        evidence: Floats = sums[self._side.firsts[self._ends]] - sums[self._side.firsts[self._starts]]
        return evidence


def _beads(draft: Side, source: Side, lifts: Floats) -> list[Bead]:
    """The pairs with most evidence for their size choose first, and no sentence is taken twice."""
    ours, theirs = _Groups(draft), _Groups(source)
    evidence = (ours.evidence(lifts, theirs) + theirs.evidence(lifts.T, ours).T) / 2
    rows, columns = np.nonzero(evidence > _LEAST_EVIDENCE)
    density = evidence[rows, columns] / (ours.lengths[rows] + theirs.lengths[columns] + 4 * _SHORT_SENTENCE)
    order = np.argsort(-density, kind="stable")
    beads: list[Bead] = []
    taken_here = taken_there = 0
    for row, column in zip(rows[order].tolist(), columns[order].tolist(), strict=True):
        if not (ours.bits[row] & taken_here or theirs.bits[column] & taken_there):
            beads.append(Bead(ours.spans[row], theirs.spans[column]))
            taken_here, taken_there = taken_here | ours.bits[row], taken_there | theirs.bits[column]
    return sorted(beads)


def _joined(beads: list[Bead]) -> list[list[Bead]]:
    passages: list[list[Bead]] = []
    for bead in beads:
        for passage in passages:
            whole = _around(passage)
            if (
                _gap(bead.draft, whole.draft) <= _SKIPPED_IN_DRAFT
                and _gap(bead.source, whole.source) <= _SKIPPED_IN_SOURCE
            ):
                passage.append(bead)
                break
        else:
            passages.append([bead])
    return passages


def _gap(one: Span, other: Span) -> int:
    """Negative where the two overlap."""
    return max(one[0], other[0]) - min(one[1], other[1])


def _around(beads: list[Bead]) -> Bead:
    draft, source = (
        (min(start for start, _ in side), max(end for _, end in side)) for side in zip(*beads, strict=True)
    )
    return Bead(draft, source)
