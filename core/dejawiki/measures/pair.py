"""Two texts, and whatever several measures read of them, worked out once."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import compress, count, pairwise
from typing import cast

import numpy as np

from dejawiki.index import PassageIndex
from dejawiki.measures.background import Background
from dejawiki.text.document import Document, Ints

MOST_WORDS = 3000
MOST_CHARACTERS = 20_000


@dataclass(frozen=True, eq=False)
class Pair:
    """Each property gives the draft's value, then the source's."""

    draft: Document
    source: Document
    corpus: Background | None = None
    """Says how rare a term is, and gives LSA its space."""
    index: PassageIndex | None = None
    """Gives ESA the wiki's pages as concepts."""
    _remembered: dict[tuple[object, ...], object] = field(default_factory=dict, init=False, repr=False)

    def shortened(self) -> Pair:
        """The start of each text, short enough for any measure; the pair itself if nothing is cut."""
        draft, source = _start(self.draft), _start(self.source)
        if draft is self.draft and source is self.source:
            return self
        return replace(self, draft=draft, source=source)

    @cached_property
    def background(self) -> Background:
        """Without a corpus, the sentences of the two texts stand for one."""
        return self.corpus or Background(
            [
                text.cut(text.span(first, after))
                for text in (self.draft, self.source)
                for first, after in pairwise(text.sentences.tolist())
            ]
        )

    @cached_property
    def characters(self) -> tuple[str, str]:
        """The words without case or punctuation, one space between them."""
        # Normalising can turn one character into eighteen, which would undo `shortened`.
        return " ".join(self.draft.forms)[:MOST_CHARACTERS], " ".join(self.source.forms)[:MOST_CHARACTERS]

    @cached_property
    def symbols(self) -> tuple[str, str]:
        """One character for each stem, so that string algorithms can work on words."""
        stems = dict.fromkeys(self.draft.stems + self.source.stems)
        symbol = dict(zip(stems, map(chr, count()), strict=False)).__getitem__
        return "".join(map(symbol, self.draft.stems)), "".join(map(symbol, self.source.stems))

    @cached_property
    def stop_words(self) -> tuple[list[str], list[str]]:
        a, b = (list(compress(text.forms, text.stop.tolist())) for text in (self.draft, self.source))
        return a, b

    @cached_property
    def content_stems(self) -> tuple[Counter[str], Counter[str]]:
        a, b = (Counter(compress(text.stems, (~text.stop).tolist())) for text in (self.draft, self.source))
        return a, b

    @cached_property
    def first_places(self) -> tuple[Ints, Ints]:
        """Where each stem that both texts hold first stands, in the draft's order."""
        a, b = (
            dict(zip(reversed(text.stems), range(len(text) - 1, -1, -1), strict=True))
            for text in (self.draft, self.source)
        )
        shared = sorted(a.keys() & b.keys(), key=a.__getitem__)
        return np.array([a[stem] for stem in shared], np.int64), np.array(
            [b[stem] for stem in shared], np.int64
        )

    def once[T, *Ts](self, work: Callable[[Pair, *Ts], T], *arguments: *Ts) -> T:
        """`work(pair, *arguments)`, remembered: for what one family of measures shares."""
        key = (work, *arguments)
        if key not in self._remembered:
            self._remembered[key] = work(self, *arguments)
        return cast(T, self._remembered[key])


def _start(text: Document) -> Document:
    end = MOST_CHARACTERS
    if len(text) > MOST_WORDS:
        end = min(end, int(text.starts[MOST_WORDS]))
    return text if len(text.text) <= end else text.cut((0, end))
