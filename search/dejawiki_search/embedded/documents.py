"""Entries as tantivy documents: a head for each page, and one document for each block."""

from collections.abc import Iterator

import msgspec
from tantivy import Document, Schema, SchemaBuilder

from dejawiki.index import Entry, Head, Hit
from dejawiki.wiki import Page
from dejawiki_search.keys import keys_of, page_key

_HEAD = msgspec.msgpack.Decoder(tuple[int, int, Page | None])
_HIT = msgspec.msgpack.Decoder(Hit)
_encode = msgspec.msgpack.encode


def _schema() -> Schema:
    builder = SchemaBuilder()
    builder.add_text_field("key", tokenizer_name="raw", index_option="basic")
    for name in ("terms", "title_terms"):
        builder.add_text_field(name, tokenizer_name="whitespace", index_option="freq")
    for name in ("record", "prose"):
        builder.add_bytes_field(name, stored=True)
    return builder.build()


SCHEMA = _schema()

ANY_HEAD = "heads"
TOMBSTONE = "tombstones"


def head_key(page_id: int) -> str:
    return f"h{page_id}"


def _document(keys: list[str], record: object) -> Document:
    document = Document()
    for key in keys:
        document.add_text("key", key)
    document.add_bytes("record", _encode(record))
    return document


def documents_of(entry: Entry) -> Iterator[Document]:
    page = entry.page
    keys = keys_of(page) if page else [page_key(entry.page_id), TOMBSTONE]
    head = _document([*keys, ANY_HEAD, head_key(entry.page_id)], (entry.page_id, entry.version, page))
    head.add_text("title_terms", entry.title_terms)
    head.add_bytes("prose", entry.prose)
    yield head
    for start, end, terms in entry.blocks:
        block = _document(keys, (entry.page_id, (start, end), terms))
        block.add_text("terms", terms)
        yield block


def read_head(document: Document) -> tuple[int, Head]:
    page_id, version, page = _HEAD.decode(document["record"][0])
    return page_id, Head(version, page)


def read_hit(document: Document) -> Hit:
    return _HIT.decode(document["record"][0])
