"""A page as documents, all routed to one shard: its head `7`, its prose `7:prose`, its blocks `7:0`, `7:1`…

The prose stands apart so that reading a head is cheap. Fields that are not mapped are only stored.
"""

import msgspec

from dejawiki.index import Entry, Head
from dejawiki.wiki import Page

_TERMS = {"type": "text", "analyzer": "whitespace", "index_options": "freqs"}
PROPERTIES = {
    "key": {"type": "keyword", "doc_values": False, "ignore_above": 8000},
    "terms": _TERMS,
    "title_terms": _TERMS,
    "head_of": {"type": "long"},
    "blocks": {"type": "integer"},
}


class HeadDocument(msgspec.Struct, omit_defaults=True):
    head_of: int
    version: int
    page: Page | None = None
    key: list[str] = []
    title_terms: str = ""
    blocks: int | None = None
    """Absent from a tombstone, so that one aggregation counts both pages and blocks."""

    @property
    def head(self) -> Head:
        return Head(self.version, self.page)


class ProseDocument(msgspec.Struct):
    page: Page | None
    prose: bytes


class BlockDocument(msgspec.Struct):
    page_id: int
    span: tuple[int, int]
    terms: str
    key: list[str]


def head_of(entry: Entry, keys: list[str]) -> HeadDocument:
    if entry.page is None:
        return HeadDocument(entry.page_id, entry.version)
    return HeadDocument(entry.page_id, entry.version, entry.page, keys, entry.title_terms, len(entry.blocks))


def address(page_id: int, part: int | str | None = None) -> dict[str, object]:
    return {"_id": str(page_id) if part is None else f"{page_id}:{part}", "routing": str(page_id)}
