"""Kong et al. 2012: keyword queries for candidates, and the detailed comparison of sentences.

The paper withholds its merging rule for a patent. The rule here is our own: see `merging.neighbourhoods`.
"""

from collections import Counter
from collections.abc import Callable

from dejawiki.alignment.published.merging import hull, neighbourhoods
from dejawiki.alignment.published.sentences import (
    SENTENCE_GAP,
    cosines,
    screened,
    sentence_match,
    sentence_terms,
    term_overlap,
)
from dejawiki.spans import Match
from dejawiki.text.document import Document

QUERIES, QUERY_TERMS = 2, 5
LEAST_COSINE = 0.42
LEAST_OVERLAP = 0.32
MOST_MATCHES = 50
"""For each sentence of the draft, as Kong et al. 2019 say of this system."""


def keyword_queries(terms: list[str], idf: Callable[[str], float]) -> list[list[str]]:
    """A paragraph's best terms by tf·idf, figures left out, in groups."""
    weights = {term: count * idf(term) for term, count in Counter(terms).items() if not term.isdigit()}
    best = sorted(weights, key=weights.__getitem__, reverse=True)[: QUERIES * QUERY_TERMS]
    return [best[at : at + QUERY_TERMS] for at in range(0, len(best), QUERY_TERMS)]


def sentence_pairs(draft: Document, source: Document) -> list[Match]:
    """The pairs, counted in sentences, that are alike both by cosine and by overlap."""
    ours, theirs = sentence_terms(draft), sentence_terms(source)
    pairs = []
    for here, row in enumerate(cosines(ours, theirs)):
        alike = (row > LEAST_COSINE).nonzero()[0]
        for there in alike[(-row[alike]).argsort(kind="stable")[:MOST_MATCHES]].tolist():
            if term_overlap(ours[here], theirs[there]) > LEAST_OVERLAP:
                pairs.append(sentence_match(here, there))
    return pairs


def align(draft: Document, source: Document) -> list[Match]:
    groups = neighbourhoods(sentence_pairs(draft, source), SENTENCE_GAP, SENTENCE_GAP)
    return screened(draft, source, map(hull, groups))
