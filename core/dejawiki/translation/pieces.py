"""A text in another language, cut to the sizes that are searched and aligned at once."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, pairwise

from dejawiki.alignment.gaps import punctuated_span
from dejawiki.spans import Span
from dejawiki.text.document import Document, analyse
from dejawiki.translation.lexicon import Lexicon
from dejawiki.translation.links import Side, sentence_edges

_FEWEST_WORDS = 25
_MOST_WORDS = 160
_QUERY_WORDS = 45


@dataclass(frozen=True, eq=False)
class Piece:
    """A paragraph, a part of a long one, or a few short ones."""

    side: Side
    back: Lexicon
    """Reads the texts that this one may be translated from."""

    @cached_property
    def terms(self) -> list[Counter[str]]:
        """The translations of every few sentences, each counted in proportion to its probability."""
        edges = self.side.edges.tolist()
        parts = max(1, round((edges[-1] - edges[0]) / _QUERY_WORDS))
        wanted = (edges[0] + (edges[-1] - edges[0]) * part / parts for part in range(parts + 1))
        cuts = sorted({min(edges, key=lambda edge: abs(edge - at)) for at in wanted})
        forms, search_terms = self.side.document.forms, self.side.lexicon.search_terms.__getitem__
        return [Counter(chain(*map(search_terms, forms[first:after]))) for first, after in pairwise(cuts)]


def pieces_of(text: str, span: Span, lexicon: Lexicon, back: Lexicon) -> Iterator[Piece]:
    document = analyse(text[span[0] : span[1]], lexicon.language)
    for first, after in pairwise(_cuts(document) if len(document) else []):
        part = punctuated_span(document, first, after)
        yield Piece(Side(document.cut(part), lexicon, span[0] + part[0]), back)


def _cuts(document: Document) -> list[int]:
    cuts = [0]
    for edge, following in pairwise(sentence_edges(document).tolist()[1:]):
        ends_paragraph = "\n" in document.text[document.ends[edge - 1] : document.starts[edge]]
        stands_alone = min(edge - cuts[-1], len(document) - edge) >= _FEWEST_WORDS
        if stands_alone and (ends_paragraph or following - cuts[-1] > _MOST_WORDS):
            cuts.append(edge)
    return [*cuts, len(document)]
