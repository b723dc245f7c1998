"""A plain text cut into words and sentences, once, for everything that reads it."""

from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import Any

import numpy as np
import sentencex
from numpy.typing import NDArray

from dejawiki.spans import Span
from dejawiki.text.language import Language, Word
from dejawiki.text.terms import terms_among
from dejawiki.text.words import placed_words

type Ints = NDArray[np.int64]
type Floats = NDArray[np.float64]
type Flags = NDArray[np.bool_]


@dataclass(frozen=True, eq=False)
class Document:
    """The sequences hold one item for each word, as `Word` describes them."""

    text: str
    language: Language
    starts: Ints
    ends: Ints
    forms: tuple[str, ...]
    stems: tuple[str, ...]
    ids: Ints
    stop: Flags

    def __len__(self) -> int:
        return len(self.forms)

    @cached_property
    def sentences(self) -> Ints:
        """Sentence `i` holds the words from `sentences[i]` up to `sentences[i + 1]`; none is empty."""
        found = sentencex.get_sentence_boundaries(self.language.code, self.text)
        firsts = np.searchsorted(self.starts, [sentence["start_index"] for sentence in found])
        return np.array(sorted({0, len(self), *firsts.tolist()}))

    @cached_property
    def terms(self) -> list[str]:
        """As the index would hold it."""
        return terms_among(self.forms, self.language)

    def span(self, first: int, after: int) -> Span:
        """The text from word `first` up to word `after`."""
        return int(self.starts[first]), int(self.ends[after - 1])

    def words_in(self, span: Span) -> Span:
        """The first word that reaches into a stretch of the text, and the first one after it."""
        return int(self.ends.searchsorted(span[0], "right")), int(self.starts.searchsorted(span[1]))

    def cut(self, span: Span) -> Document:
        """A stretch of the text as a document of its own."""
        start, end = span
        words = slice(*self.words_in(span))
        return Document(
            self.text[start:end],
            self.language,
            self.starts[words] - start,
            self.ends[words] - start,
            self.forms[words],
            self.stems[words],
            self.ids[words],
            self.stop[words],
        )


def analyse(text: str, language: Language) -> Document:
    written, starts, ends = placed_words(text)
    fields: tuple[Any, ...] = tuple(chain.from_iterable(map(language.words.__getitem__, written)))
    forms, stems, ids, stop = (fields[at :: len(Word._fields)] for at in range(len(Word._fields)))
    flags = np.frombuffer(bytes(stop), bool)
    return Document(text, language, starts, ends, forms, stems, np.fromiter(ids, np.int64, len(ids)), flags)
