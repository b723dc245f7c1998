"""Prose, and the way back from it to the wikitext."""

from bisect import bisect_right
from dataclasses import dataclass
from enum import IntEnum
from typing import Self

import msgspec

from dejawiki.spans import Span


class Role(IntEnum):
    """What a paragraph is on its page."""

    TEXT = 0
    ITEM = 1
    CELL = 2
    PARAMETER = 3
    QUOTATION = 4
    CODE = 5


@dataclass(frozen=True)
class Prose:
    """One paragraph a line. Headings, references, maths, images and markup are left out."""

    text: str
    roles: bytes
    """The `Role` of each line."""
    prose_offsets: list[int]
    wikitext_offsets: list[int]
    """From each pair of offsets on, prose and wikitext advance together."""
    sections: list[tuple[int, str]]
    """Where in the prose each heading's section starts."""
    limit: str | None = None
    """Why part of the wikitext was not read, if so."""

    def offset(self, position: int) -> int:
        """Where the character at `position` stands in the wikitext."""
        run = bisect_right(self.prose_offsets, position) - 1
        return self.wikitext_offsets[run] + position - self.prose_offsets[run]

    def locate(self, span: Span) -> Span:
        """The wikitext that holds a stretch of the prose."""
        return self.offset(span[0]), self.offset(span[1] - 1) + 1

    def section(self, position: int) -> str:
        at = bisect_right(self.sections, position, key=lambda section: section[0])
        return self.sections[at - 1][1] if at else ""

    def pack(self) -> bytes:
        return msgspec.msgpack.encode(self)

    @classmethod
    def unpack(cls, packed: bytes) -> Self:
        return msgspec.msgpack.decode(packed, type=cls)
