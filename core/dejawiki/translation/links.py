"""Which words of two texts in different languages may stand for each other."""

from functools import cached_property
from itertools import compress, pairwise

import numpy as np
from rapidfuzz.distance import Indel
from rapidfuzz.process import cdist

from dejawiki.alignment.gaps import punctuated_span
from dejawiki.spans import Span
from dejawiki.text.document import Document, Flags, Floats, Ints
from dejawiki.translation.lexicon import Lexicon

LONGEST_SENTENCE = 80
_SHORTEST_COGNATE = 4
_COGNATE = 0.7


class Side:
    """A text's content words. The arrays hold one item for each; `offset` places the text in its page."""

    def __init__(self, document: Document, lexicon: Lexicon, offset: int) -> None:
        self.document, self.lexicon, self.offset = document, lexicon, offset
        senses = list(map(lexicon.senses.__getitem__, document.forms))
        major = [not sense.minor for sense in senses]
        self.places = np.flatnonzero(np.frombuffer(bytes(major), bool))
        """Where each stands among all the document's words."""
        self.forms, self.stems = list(compress(document.forms, major)), list(compress(document.stems, major))
        self.senses = list(compress(senses, major))
        self.spellings = [sense.spelling for sense in self.senses]
        self.frequency = np.array([sense.frequency for sense in self.senses])
        self.expected = 0.35 + 0.45 * np.array([sense.known for sense in self.senses])
        """How likely a word is to have a link into its true translation."""
        self.numbers = np.array([form[0].isdigit() for form in self.forms], bool)
        self.hashes = np.fromiter(map(hash, self.forms), np.int64)
        long_enough = np.fromiter(map(len, self.spellings), np.int64) >= _SHORTEST_COGNATE
        self.may_vary = long_enough & ~self.numbers
        """Whether a cognate may be spelt differently. A near miss in the digits is another number."""

        # A sentence without a content word joins the one before it.
        edges = sentence_edges(document)
        firsts = self.places.searchsorted(edges)
        kept = np.append(firsts[1:] > firsts[:-1], True)
        self.edges, self.firsts = edges[kept], firsts[kept]
        """Where each sentence starts, among all words and among the content words; then the end."""

    @cached_property
    def word_spans(self) -> list[Span]:
        starts, ends = (
            edges[self.places] + self.offset for edges in (self.document.starts, self.document.ends)
        )
        return list(zip(starts.tolist(), ends.tolist(), strict=True))

    @cached_property
    def names(self) -> Flags:
        text, starts = self.document.text, self.document.starts[self.places].tolist()
        words = zip(starts, self.forms, strict=True)
        return np.array([text[at].isupper() and self.lexicon.is_literal(form) for at, form in words], bool)

    def words(self, sentences: Span) -> slice:
        return slice(*map(self.firsts.item, sentences))

    def length(self, sentences: Span) -> int:
        """In words of any kind."""
        return int(self.edges[sentences[1]] - self.edges[sentences[0]])

    def span(self, sentences: Span) -> Span:
        start, end = punctuated_span(self.document, *map(self.edges.item, sentences))
        return self.offset + start, self.offset + end


def sentence_edges(document: Document) -> Ints:
    """As `Document.sentences`, but text without full stops is cut up too."""
    edges = [
        at
        for first, after in pairwise(document.sentences.tolist())
        for at in range(first, after, LONGEST_SENTENCE)
    ]
    return np.array([*edges, len(document)])


def link_strengths(draft: Side, source: Side) -> Floats:
    """From 0 to 1 for each pair of words: by the table in either direction, or by their spelling."""
    strengths: Floats = np.sqrt(np.maximum(_translated(draft, source), _translated(source, draft).T))
    spellings = draft.spellings, source.spellings
    alike = cdist(*spellings, scorer=Indel.normalized_similarity, score_cutoff=_COGNATE, dtype=np.float64)
    found = rows, columns = np.divmod(np.flatnonzero(alike > 0), len(source.forms))
    inexact = draft.may_vary[rows] & source.may_vary[columns]
    cognates = np.where(inexact | (alike[found] == 1), alike[found] ** 3, 0.0)
    strengths[found] = np.maximum(strengths[found], cognates)
    strengths[np.equal.outer(draft.hashes, source.hashes)] = 1
    return strengths


def _translated(one: Side, other: Side) -> Floats:
    distinct = {stem: at for at, stem in enumerate(other.stems)}
    probabilities = np.zeros((len(one.stems), len(other.stems)))
    for row, sense in enumerate(one.senses):
        for stem in sense.translations:
            if stem in distinct:
                probabilities[row, distinct[stem]] = sense.translations[stem]
    return probabilities.take(list(map(distinct.__getitem__, other.stems)), axis=1)
