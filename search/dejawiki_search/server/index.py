"""The `PassageIndex` on a search server."""

import time
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from dejawiki.errors import InputError, UnavailableError
from dejawiki.index import Entry, Exclusions, Head, Hit, PassageIndex, Source, Totals
from dejawiki.prose.model import Prose
from dejawiki.wiki import Page, Site
from dejawiki_search.keys import excluded_keys, title_key
from dejawiki_search.server.client import Client, NoIndexError
from dejawiki_search.server.connection import Connection
from dejawiki_search.server.documents import BlockDocument, HeadDocument, ProseDocument, address
from dejawiki_search.server.frequencies import Frequencies
from dejawiki_search.server.generations import Generation, Generations, working_alias
from dejawiki_search.server.reader import Reader
from dejawiki_search.server.writer import Writer

# The server allows a query 1,024 clauses, and makes several of a longer term.
_MOST_TERMS = 1000
_LONGEST_TERM = 255
_SCAN_PAGE = 5000
_HEADS = {"exists": {"field": "head_of"}}
_TOTALS = {
    "size": 0,
    "query": {"exists": {"field": "blocks"}},
    "aggs": {"blocks": {"stats": {"field": "blocks"}}},
}


class _Overview(NamedTuple):
    """What every check asks for, kept for a moment."""

    generation: Generation
    totals: Totals
    expiry: float


def _best(field: str, terms: Sequence[str], least: int, limit: int, excluded: list[str]) -> dict[str, object]:
    text = " ".join([term for term in terms if len(term) <= _LONGEST_TERM][:_MOST_TERMS])
    query: object = {"match": {field: {"query": text, "minimum_should_match": least}}}
    if excluded:
        query = {"bool": {"must": query, "must_not": {"terms": {"key": excluded}}}}
    return {"query": query, "size": limit, "track_total_hits": False}


class ServerIndex:
    def __init__(self, connection: Connection, name: str | None = None) -> None:
        """`name` is that of a generation under construction."""
        self._connection = connection
        self._name = name or connection.index
        client, alias = Client(connection), working_alias(self._name)
        self._generations = Generations(client, connection, self._name)
        self._reader = Reader(client, alias)
        self._writer = Writer(client, alias)
        self._frequencies = Frequencies(client, alias)
        self._last: _Overview | None = None

    def _overview(self) -> _Overview | None:
        if (last := self._last) and time.monotonic() < last.expiry:
            return last
        if (generation := self._generations.current()) is None:
            return None
        figures = self._reader.search([_TOTALS], HeadDocument)[0].aggregations["blocks"]
        totals = Totals(figures["count"], int(figures["sum"] or 0))
        # Counting takes longer on a larger wiki, where it also matters less.
        lifetime = 1 + totals.pages / 100_000 if totals.blocks else 0
        self._last = overview = _Overview(generation, totals, time.monotonic() + lifetime)
        return overview

    def _read[T](self, reading: Callable[[], T]) -> T | None:
        """The alias is missing if there is no index or one of another format, or as a rebuild takes over."""
        try:
            return reading()
        except NoIndexError:
            self._last = None
            return reading() if self._generations.current() else None

    def _fetch[T](self, addresses: Sequence[object], kind: type[T]) -> list[T]:
        fetched = self._read(lambda: self._reader.fetch(addresses, kind))
        return [one.source for one in fetched or () if one.source]

    def _search[T](self, bodies: Sequence[object], kind: type[T]) -> list[list[T]]:
        results = self._read(lambda: self._reader.search(bodies, kind))
        return [result.documents for result in results] if results else [[] for _ in bodies]

    def site(self) -> Site | None:
        overview = self._read(self._overview)
        return overview.generation.site if overview else None

    def set_site(self, site: Site) -> None:
        self._generations.set_site(site)
        self._last = None

    def write(self, entries: Iterable[Entry]) -> int:
        try:
            return self._writer.write(entries)
        except NoIndexError as error:
            if self._generations.current():
                raise UnavailableError("A rebuild replaced the index during a write. Try again.") from error
            raise InputError(f"There is no index named {self._name} to write to.") from error
        finally:
            self._last = None

    def heads(self, page_ids: Collection[int]) -> dict[int, Head]:
        documents = self._fetch([address(page_id) for page_id in page_ids], HeadDocument)
        return {document.head_of: document.head for document in documents}

    def scan(self) -> Iterator[tuple[int, Head]]:
        body = {"query": _HEADS, "size": _SCAN_PAGE, "sort": "head_of", "track_total_hits": False}
        while documents := self._search([body], HeadDocument)[0]:
            yield from ((document.head_of, document.head) for document in documents)
            body["search_after"] = [documents[-1].head_of]

    def sources(self, page_ids: Collection[int]) -> dict[int, Source]:
        documents = self._fetch([address(page_id, "prose") for page_id in page_ids], ProseDocument)
        return {one.page.page_id: Source(one.page, Prose.unpack(one.prose)) for one in documents if one.page}

    def totals(self) -> Totals:
        overview = self._read(self._overview)
        return overview.totals if overview else Totals(0, 0)

    def frequencies(self, terms: Collection[str]) -> dict[str, int]:
        def count() -> dict[str, int] | None:
            if (overview := self._overview()) is None:
                return None
            return self._frequencies.of(terms, overview.generation.shards, overview.totals.blocks)

        return self._read(count) or dict.fromkeys(terms, 0)

    def search(self, queries: Sequence[Sequence[str]], limit: int, without: Exclusions) -> list[list[Hit]]:
        excluded = excluded_keys(without)
        found = self._search([_best("terms", terms, 1, limit, excluded) for terms in queries], BlockDocument)
        return [[Hit(block.page_id, block.span, block.terms) for block in blocks] for blocks in found]

    def search_titles(self, terms: Sequence[str], limit: int, without: Exclusions) -> list[Page]:
        body = _best("title_terms", terms, len(terms) // 2 + 1, limit, excluded_keys(without))
        return [head.page for head in self._search([body], HeadDocument)[0] if head.page]

    def titled(self, titles: Collection[str]) -> dict[str, Page]:
        queries = [{"bool": {"filter": [{"term": {"key": title_key(title)}}, _HEADS]}} for title in titles]
        found = self._search([{"query": query, "size": 1} for query in queries], HeadDocument)
        return {head.page.title: head.page for heads in found for head in heads if head.page}

    @contextmanager
    def rebuild(self, site: Site) -> Iterator[PassageIndex]:
        with self._generations.replacement(site) as name:
            yield ServerIndex(self._connection, name)
        self._last = None
