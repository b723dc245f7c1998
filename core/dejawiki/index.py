"""The passage index as the check and the workers see it."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from dejawiki.prose.model import Prose
from dejawiki.spans import Span
from dejawiki.wiki import Page, Site

FORMAT = 1
"""Raised whenever stored entries, or the terms that text is cut into, change their meaning."""

_FIRST_ROW = 1 << 40


def dump_version(revision_id: int) -> int:
    """A newer dump replaces an older one, and neither replaces what the live wiki reported."""
    return revision_id


def row_version(row_id: int) -> int:
    """The version of a page as read after the wiki's pending row `row_id` was written."""
    return _FIRST_ROW + row_id


type Block = tuple[int, int, str]
"""A searchable stretch of a page's prose: its start, its end, and its terms separated by spaces.

A named tuple would be slower to pass between processes.
"""


@dataclass(frozen=True)
class Entry:
    """All that the index holds of one page. Without a `page` it is the tombstone of a deletion."""

    page_id: int
    version: int
    page: Page | None = None
    prose: bytes = b""
    """As `Prose.pack` writes it."""
    title_terms: str = ""
    blocks: tuple[Block, ...] = ()


class Head(NamedTuple):
    version: int
    page: Page | None


class Source(NamedTuple):
    page: Page
    prose: Prose


class Hit(NamedTuple):
    page_id: int
    span: Span
    terms: str


@dataclass(frozen=True)
class Exclusions:
    """What a search leaves out before it counts its hits."""

    namespaces: Collection[int] = ()
    pages: Collection[int] = ()
    titles: Collection[str] = ()
    talk: bool = False
    """Leave out every talk namespace, which are the odd ones."""

    def hold(self, page: Page) -> bool:
        return (
            page.namespace in self.namespaces
            or page.page_id in self.pages
            or page.title in self.titles
            or (self.talk and page.namespace % 2 == 1)
        )


class Totals(NamedTuple):
    """Tombstones are not counted."""

    pages: int
    blocks: int


class PassageIndex(Protocol):
    """Any number of threads and processes may read and write. Failures are `DejaWikiError`s."""

    def site(self) -> Site | None:
        """None until `set_site` has created the index."""

    def set_site(self, site: Site) -> None: ...

    def write(self, entries: Iterable[Entry]) -> int:
        """Store each entry unless its page has a higher version, and count those stored.

        They are searchable on return. The iterable is read lazily and may hold a whole wiki.
        """

    def heads(self, page_ids: Collection[int]) -> dict[int, Head]:
        """The heads of those pages that were ever written, tombstones among them."""

    def scan(self) -> Iterator[tuple[int, Head]]:
        """Every page id with its head, tombstones among them, in no order."""

    def sources(self, page_ids: Collection[int]) -> dict[int, Source]: ...

    def totals(self) -> Totals:
        """Like `site`, this may lag a second or so behind the writes of other processes."""

    def frequencies(self, terms: Collection[str]) -> dict[str, int]:
        """About how many blocks hold each term. The figures may lag a little, and count replaced blocks."""

    def search(self, queries: Sequence[Sequence[str]], limit: int, without: Exclusions) -> list[list[Hit]]:
        """For each query, the blocks that hold any of its terms, best first by BM25."""

    def search_titles(self, terms: Sequence[str], limit: int, without: Exclusions) -> list[Page]:
        """Pages and redirects whose `title_terms` hold more than half of the terms, best first by BM25."""

    def titled(self, titles: Collection[str]) -> dict[str, Page]:
        """The pages that have exactly these titles."""

    def rebuild(self, site: Site) -> AbstractContextManager[PassageIndex]:
        """An empty index that takes this one's place if the block ends without an error."""
