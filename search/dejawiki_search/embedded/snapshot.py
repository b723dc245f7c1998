"""Reading the index as it stood at one commit."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property, partial

from tantivy import Document, Occur, Query, Searcher

from dejawiki.index import Exclusions, Head, Hit, Source, Totals
from dejawiki.prose.model import Prose
from dejawiki.text.language import Memo
from dejawiki.wiki import Page
from dejawiki_search.embedded import documents
from dejawiki_search.embedded.documents import SCHEMA, read_head, read_hit
from dejawiki_search.embedded.sharing import shared_map
from dejawiki_search.keys import excluded_keys, title_key

# A clause is tested at every hit. A set is read whole once, which is cheaper for many small keys.
_MOST_CLAUSES = 6


def _keyed(key: str) -> Query:
    return Query.term_query(SCHEMA, "key", key, "basic")


class Snapshot:
    def __init__(self, searcher: Searcher) -> None:
        self._searcher = searcher
        self.frequencies: Memo[int] = Memo(partial(searcher.doc_freq, "terms"))

    def _find(self, query: Query, limit: int) -> Iterator[Document]:
        for _, address in self._searcher.search(query, max(limit, 1), count=False).hits:
            yield self._searcher.doc(address)

    def _count(self, key: str) -> int:
        count: int = self._searcher.search(_keyed(key), 1).count  # type: ignore[attr-defined]
        return count

    def _head_documents(self, page_ids: Iterable[int]) -> Iterator[Document]:
        for key in map(documents.head_key, page_ids):
            if self._searcher.doc_freq("key", key):  # Far cheaper than a search that finds nothing.
                yield from self._find(_keyed(key), 1)

    def _unwanted(self, without: Exclusions) -> list[tuple[Occur, Query]]:
        # A search with no such clause skips whole runs of postings, so idle ones are left out.
        keys = [key for key in excluded_keys(without) if self._searcher.doc_freq("key", key)]
        clauses = list(map(_keyed, keys[:_MOST_CLAUSES]))
        if rest := keys[_MOST_CLAUSES:]:
            clauses.append(Query.term_set_query(SCHEMA, "key", rest))
        return [(Occur.MustNot, clause) for clause in clauses]

    def _best(
        self, field: str, terms: Sequence[str], least: int, limit: int, unwanted: list[tuple[Occur, Query]]
    ) -> Iterator[Document]:
        wanted = [(Occur.Should, Query.term_query(SCHEMA, field, term, "freq")) for term in terms]
        return self._find(Query.boolean_query(wanted + unwanted, least), limit)

    @cached_property
    def totals(self) -> Totals:
        heads = self._count(documents.ANY_HEAD)
        return Totals(heads - self._count(documents.TOMBSTONE), self._searcher.num_docs - heads)

    def heads(self, page_ids: Iterable[int]) -> dict[int, Head]:
        return dict(map(read_head, self._head_documents(page_ids)))

    def scan(self) -> Iterator[tuple[int, Head]]:
        return map(read_head, self._find(_keyed(documents.ANY_HEAD), self._count(documents.ANY_HEAD)))

    def sources(self, page_ids: Iterable[int]) -> dict[int, Source]:
        found = {}
        for document in self._head_documents(page_ids):
            page_id, head = read_head(document)
            if head.page:
                found[page_id] = Source(head.page, Prose.unpack(document["prose"][0]))
        return found

    def search(self, queries: Sequence[Sequence[str]], limit: int, without: Exclusions) -> list[list[Hit]]:
        unwanted = self._unwanted(without)

        def hits(terms: Sequence[str]) -> list[Hit]:
            return list(map(read_hit, self._best("terms", terms, 1, limit, unwanted)))

        return shared_map(hits, queries)

    def search_titles(self, terms: Sequence[str], limit: int, without: Exclusions) -> list[Page]:
        return _pages(self._best("title_terms", terms, len(terms) // 2 + 1, limit, self._unwanted(without)))

    def titled(self, titles: Collection[str]) -> dict[str, Page]:
        found = {}
        for title in titles:
            keys = (title_key(title), documents.ANY_HEAD)
            query = Query.boolean_query([(Occur.Must, _keyed(key)) for key in keys])
            found.update({page.title: page for page in _pages(self._find(query, 1))})
        return found


def _pages(found: Iterable[Document]) -> list[Page]:
    return [head.page for _, head in map(read_head, found) if head.page]
