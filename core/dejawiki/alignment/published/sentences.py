"""What Kong's two systems share: sentences as vectors of terms, and the filter on whole passages."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import compress, pairwise

import numpy as np
from scipy.sparse import csr_array

from dejawiki.alignment.gaps import FULL_STOP, SMALL, SPACE, gap_marks, punctuated_span
from dejawiki.spans import Match
from dejawiki.text.document import Document, Floats, Ints

SENTENCE_GAP = 3
"""How many sentences without a match may lie between two matches of one passage. Not the papers' figure."""
SHORTEST_PASSAGE = 150
"""In characters, on each side. Not the papers' figure."""
PASSAGE_OVERLAP = 0.30
_SHORTEST_SENTENCE = 5
_CELLS_AT_ONCE = 2_000_000


def sentence_edges(document: Document) -> Ints:
    """Like `Document.sentences`, which takes all that follows a stray quotation mark for one sentence.

    Fragments join the sentence after them.
    """
    marks = gap_marks(document)[:-1]
    edges = [0]
    for place in ((marks & FULL_STOP > 0) & (marks & (SPACE | SMALL) != SMALL)).nonzero()[0].tolist():
        if place - edges[-1] >= _SHORTEST_SENTENCE:
            edges.append(place)
    return np.unique([*edges, len(document)])


def content_terms(document: Document, first: int, after: int) -> list[str]:
    """The stems of a range of words, without stop words."""
    return list(compress(document.stems[first:after], (~document.stop[first:after]).tolist()))


def sentence_terms(document: Document) -> list[list[str]]:
    return [content_terms(document, *words) for words in pairwise(sentence_edges(document).tolist())]


def term_overlap(ours: list[str], theirs: list[str]) -> float:
    """Kong's formula 2, a Dice coefficient: twice the shared terms, with their repeats, over all terms."""
    return 2 * (Counter(ours) & Counter(theirs)).total() / max(1, len(ours) + len(theirs))


def cosines(ours: list[list[str]], theirs: list[list[str]]) -> Iterator[Floats]:
    """For each of our sentences, its cosine with each of theirs, by tf·idf over the sentences of both."""
    sentences = ours + theirs
    numbers: dict[str, int] = {}
    columns = np.array([numbers.setdefault(term, len(numbers)) for terms in sentences for term in terms], int)
    rows = np.arange(len(sentences)).repeat([len(terms) for terms in sentences])
    vectors = csr_array((np.ones(len(rows)), (rows, columns)), shape=(len(sentences), len(numbers)))
    vectors.data *= np.log1p(len(sentences) / np.bincount(vectors.indices)[vectors.indices])
    vectors.data /= np.sqrt(vectors.power(2).sum(axis=1)).repeat(np.diff(vectors.indptr))
    transposed, step = vectors[len(ours) :].T.tocsr(), 1 + _CELLS_AT_ONCE // (len(theirs) + 1)
    for first in range(0, len(ours), step):
        yield from (vectors[first : min(len(ours), first + step)] @ transposed).toarray()


def sentence_match(ours: int, theirs: int) -> Match:
    return Match((ours, ours + 1), (theirs, theirs + 1))


def screened(draft: Document, source: Document, passages: Iterable[Match]) -> list[Match]:
    """Of passages counted in sentences, those that are long and alike enough, counted in characters."""
    kept = []
    our_edges, their_edges = sentence_edges(draft), sentence_edges(source)
    for passage in passages:
        ours, theirs = our_edges[[*passage.draft]].tolist(), their_edges[[*passage.source]].tolist()
        match = Match(punctuated_span(draft, *ours), punctuated_span(source, *theirs))
        alike = term_overlap(content_terms(draft, *ours), content_terms(source, *theirs)) > PASSAGE_OVERLAP
        if alike and all(end - start >= SHORTEST_PASSAGE for start, end in match):
            kept.append(match)
    return kept
