"""The alignment stage: a draft against the parts of a candidate that the search pointed to."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property, partial
from typing import NamedTuple

from dejawiki.alignment.aligner import align
from dejawiki.candidates import Candidate, Link
from dejawiki.draft import Draft
from dejawiki.excerpt import Excerpt
from dejawiki.index import Source
from dejawiki.measures.pair import Pair
from dejawiki.paragraphs import paragraphs_of
from dejawiki.request import Policy
from dejawiki.spans import Span, merged
from dejawiki.text.document import Document, analyse

_MARGIN = 120
_LONGEST_MARGIN = 600


@dataclass(frozen=True, eq=False)
class Side:
    """One half of a passage, with the text around it."""

    excerpt: Excerpt
    offset: int
    """Where `around` starts in the excerpt."""
    around: Document
    span: Span
    """Counted in `around`."""

    @cached_property
    def words(self) -> Document:
        return self.around.cut(self.span)

    @cached_property
    def paragraphs(self) -> Document:
        """The whole of each paragraph that the passage reaches into."""
        return self.around.cut(_whole_lines(self.around.text, self.span, len(self.around.text)))

    @property
    def in_excerpt(self) -> Span:
        return self.span[0] + self.offset, self.span[1] + self.offset

    @property
    def in_prose(self) -> Span:
        return self.excerpt.in_prose(self.in_excerpt)


@dataclass(frozen=True, eq=False)
class Finding:
    """An aligned passage that is yet to be judged."""

    page: Source
    draft: Side
    source: Side

    @cached_property
    def pair(self) -> Pair:
        return Pair(self.draft.words, self.source.words).shortened()


class Window(NamedTuple):
    """A stretch of the draft, and one of a page to align it with."""

    draft: Span
    page: Source
    source: Span


def findings_in(draft: Draft, windows: Iterable[Window], policy: Policy) -> Iterator[Finding]:
    """A text that several windows hold is read once, and a pair of texts aligned once."""
    analysed, aligned = cache(partial(analyse, language=draft.language)), cache(align)
    for draft_span, page, source_span in windows:
        excerpt = Excerpt(page.prose, paragraphs_of(page.prose, code=policy.code, within=source_span))
        ours, theirs = analysed(draft.excerpt.text[slice(*draft_span)]), analysed(excerpt.text)
        for here, there in aligned(ours, theirs) if len(ours) and len(theirs) else ():
            yield Finding(
                page, Side(draft.excerpt, draft_span[0], ours, here), Side(excerpt, 0, theirs, there)
            )


def windows_on(draft: Draft, candidate: Candidate) -> Iterator[Window]:
    text = candidate.source.prose.text

    def here(link: Link) -> Span:
        block = draft.blocks[link.block]
        return _widened(draft.excerpt.text, (block.start, block.end))

    def there(link: Link) -> Span:
        return _widened(text, link.span)

    for _, neighbours in _clusters(candidate.links, here):
        for source_span, links in _clusters(neighbours, there):
            starts, ends = zip(*map(here, links), strict=True)
            yield Window((min(starts), max(ends)), candidate.source, source_span)


def _clusters(links: list[Link], span_of: Callable[[Link], Span]) -> Iterator[tuple[Span, list[Link]]]:
    """Groups of links whose spans touch."""
    placed = sorted(((span_of(link), link) for link in links), reverse=True)
    for cluster in merged((span for span, _ in placed), gap=1):
        members = []
        while placed and placed[-1][0][0] <= cluster[1]:
            members.append(placed.pop()[1])
        yield cluster, members


def _widened(text: str, span: Span) -> Span:
    """A block and a little of its neighbours, since a passage need not end where a block does."""
    end = min(span[1] + _MARGIN, len(text))
    return _whole_lines(text, (min(max(span[0] - _MARGIN, 0), end), end), _LONGEST_MARGIN)


def _whole_lines(text: str, span: Span, reach: int) -> Span:
    lowest, highest = max(span[0] - reach, 0), min(span[1] + reach, len(text))
    end = text.find("\n", span[1], highest)
    return max(text.rfind("\n", lowest, span[0]) + 1, lowest), end if end >= 0 else highest
