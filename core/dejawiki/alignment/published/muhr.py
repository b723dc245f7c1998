"""Muhr et al. 2010, the external part: search overlapping blocks, match runs of tokens, merge and filter."""

from collections import defaultdict
from collections.abc import Mapping

from dejawiki.alignment.published.merging import hull, neighbourhoods
from dejawiki.alignment.published.retrieval import TermIndex
from dejawiki.alignment.runs import shared_runs
from dejawiki.measures.arithmetic import gram_overlap
from dejawiki.spans import Match, Span
from dejawiki.text.document import Document

BLOCK, BLOCK_STEP = 40, 20
QUERY, QUERY_STEP = 16, 6
REQUIRED_TERMS = 4
RARE_SHARE = 0.004
LEAST_SCORE = 8.0
LEAST_BLOCKS = 100_000
"""The two thresholds above presume a large collection; no term of a small one would be rare enough."""

SHORTEST_RUN = 3
# These count characters.
CONTEXT = 2000
SHORTEST_SEQUENCE, SHORTEST_LONE_SEQUENCE = 10, 50
DRAFT_GAP, SOURCE_GAP = 500, 3000
SHORTEST_PASSAGE, LONG_PASSAGE = 200, 5000

LEAST_JACCARD, LEAST_JACCARD_IF_LONG = 0.55, 0.7


class BlockIndex:
    def __init__(self, sources: Mapping[str, Document]) -> None:
        self._places: list[tuple[str, Span]] = []
        blocks = []
        for name, source in sources.items():
            for first, after in _windows(len(source), BLOCK, BLOCK_STEP):
                self._places.append((name, source.span(first, after)))
                blocks.append(source.forms[first:after])
        self._index = TermIndex(blocks, LEAST_BLOCKS)

    def hits(self, draft: Document) -> dict[str, list[Match]]:
        """For each source, the draft's queries paired with the blocks that they find."""
        frequencies = {form: self._index.frequency(form) for form in set(draft.forms)}
        hits = defaultdict(list)
        for first, after in _windows(len(draft), QUERY, QUERY_STEP):
            # A term that no source has would make the query fail for certain.
            ranked = sorted(
                {(frequencies[form], form) for form in draft.forms[first:after] if frequencies[form]}
            )
            if len(ranked) < REQUIRED_TERMS or ranked[0][0] >= RARE_SHARE * self._index.size:
                continue
            for block, score in self._index.search([form for _, form in ranked], REQUIRED_TERMS).items():
                if score > LEAST_SCORE:
                    name, span = self._places[block]
                    hits[name].append(Match(draft.span(first, after), span))
        return dict(hits)


def align(draft: Document, source: Document, hits: list[Match]) -> list[Match]:
    sequences = [
        sequence
        for group in neighbourhoods(_sequences(draft, source, hits), len(draft.text), SOURCE_GAP)
        for sequence in group
        if len(group) > 1 or _length(sequence.source) >= SHORTEST_LONE_SEQUENCE
    ]
    merged = map(hull, neighbourhoods(sequences, DRAFT_GAP, SOURCE_GAP))
    return [passage for passage in merged if _is_passage(draft, source, passage)]


def _sequences(draft: Document, source: Document, hits: list[Match]) -> set[Match]:
    """The runs of tokens around the hits. Hits whose surroundings overlap are compared together."""
    sequences = set()
    for group in neighbourhoods(hits, 2 * CONTEXT, 2 * CONTEXT):
        here, there = hull(group)
        (our_start, ours), (their_start, theirs) = _surroundings(draft, here), _surroundings(source, there)
        for first, start, length in shared_runs(ours, theirs, SHORTEST_RUN):
            first, start = first + our_start, start + their_start
            sequences.add(Match(draft.span(first, first + length), source.span(start, start + length)))
    return {sequence for sequence in sequences if _length(sequence.draft) >= SHORTEST_SEQUENCE}


def _surroundings(document: Document, span: Span) -> tuple[int, Document]:
    """The number of their first word, and the words."""
    first, after = document.words_in((span[0] - CONTEXT, span[1] + CONTEXT))
    return first, document.cut(document.span(first, after))


def _is_passage(draft: Document, source: Document, passage: Match) -> bool:
    length = _length(passage.draft)
    jaccard = gram_overlap(draft.cut(passage.draft).forms, source.cut(passage.source).forms, 1).jaccard
    least = LEAST_JACCARD if length < LONG_PASSAGE else LEAST_JACCARD_IF_LONG
    return length >= SHORTEST_PASSAGE and jaccard >= least


def _windows(words: int, size: int, step: int) -> list[Span]:
    firsts = range(0, max(words - size + step, min(words, 1)), step)
    return [(first, min(first + size, words)) for first in firsts]


def _length(span: Span) -> int:
    return span[1] - span[0]
