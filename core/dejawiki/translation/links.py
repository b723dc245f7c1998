"""Which words of two texts in different languages may stand for each other."""

from itertools import pairwise

import numpy as np
from rapidfuzz.distance import Indel
from rapidfuzz.process import cdist

from dejawiki.alignment.gaps import punctuated_span
from dejawiki.spans import Span
from dejawiki.text.document import Document, Floats, Ints
from dejawiki.translation.lexicon import Lexicon

LONGEST_SENTENCE = 80
_SHORTEST_COGNATE = 4
_COGNATE = 0.7


class Side:
    """A text's content words. The arrays hold one item for each; `offset` places the text in its page."""

    def __init__(self, document: Document, lexicon: Lexicon, offset: int) -> None:
        self.document, self.lexicon, self.offset = document, lexicon, offset
        senses = list(map(lexicon.senses.__getitem__, document.forms))
        places = [at for at, sense in enumerate(senses) if not sense.minor]
        self.places = np.array(places, np.int64)
        """Where each stands among all the document's words."""
        self.senses = [senses[at] for at in places]
        self.forms = [document.forms[at] for at in places]
        self.stems = [document.stems[at] for at in places]
        self.frequency = np.array([sense.frequency for sense in self.senses])
        known = np.array([min(1.0, sum(sense.translations.values())) for sense in self.senses])
        self.expected = 0.35 + 0.45 * known
        """How likely a word is to have a link into its true translation."""
        self.numbers = np.array([form[0].isdigit() for form in self.forms], bool)
        capitals = np.array(
            [document.text[at].isupper() for at in document.starts[self.places].tolist()], bool
        )
        self.names = capitals & np.array([sense.literal for sense in self.senses], bool)

        # A sentence without a content word joins the one before it.
        edges = sentence_edges(document)
        firsts = self.places.searchsorted(edges)
        kept = np.append(firsts[1:] > firsts[:-1], True)
        self.edges, self.firsts = edges[kept], firsts[kept]
        """Where each sentence starts, among all words and among the content words; then the end."""

    def words(self, sentences: Span) -> slice:
        return slice(int(self.firsts[sentences[0]]), int(self.firsts[sentences[1]]))

    def span(self, sentences: Span) -> Span:
        start, end = punctuated_span(self.document, *self.edges[list(sentences)].tolist())
        return self.offset + start, self.offset + end

    def word_span(self, word: int) -> Span:
        at = self.places[word]
        return self.offset + int(self.document.starts[at]), self.offset + int(self.document.ends[at])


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
    strengths = np.sqrt(np.maximum(_translated(draft, source), _translated(source, draft).T))
    spellings = [[sense.spelling for sense in side.senses] for side in (draft, source)]
    alike = cdist(*spellings, scorer=Indel.normalized_similarity, score_cutoff=_COGNATE, dtype=np.float64)
    lengths = [np.array(list(map(len, side))) for side in spellings]
    long_enough = np.minimum.outer(*lengths) >= _SHORTEST_COGNATE
    # A near miss in the digits is another number.
    inexact = long_enough & ~np.logical_or.outer(draft.numbers, source.numbers)
    cognates = np.where(inexact | (alike == 1), alike**3, 0.0)
    same = np.equal.outer(*(np.array(list(map(hash, side.forms))) for side in (draft, source)))
    strongest: Floats = np.maximum(np.maximum(strengths, cognates), same)
    return strongest


def _translated(one: Side, other: Side) -> Floats:
    distinct = {stem: at for at, stem in enumerate(other.stems)}
    probabilities = np.zeros((len(one.stems), len(other.stems)))
    for row, sense in enumerate(one.senses):
        for stem in sense.translations:
            if stem in distinct:
                probabilities[row, distinct[stem]] = sense.translations[stem]
    return probabilities.take(list(map(distinct.__getitem__, other.stems)), axis=1)
