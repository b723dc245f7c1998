"""Prose, and the way back from it to the wikitext."""

import re
from array import array
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Self

import msgspec
import numpy as np

from dejawiki.spans import Span

_MOST_MARKS = 8
_CLOSING_MARKS = re.compile(rf"[^\w\n]{{0,{_MOST_MARKS}}}$|[^\w\s]{{0,{_MOST_MARKS}}}", re.MULTILINE)
_OPENING_MARKS = re.compile(r"(?:^[^\w\n]*|(?<= )[^\w\s]*)\Z", re.MULTILINE)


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
    prose_offsets: Sequence[int]
    wikitext_offsets: Sequence[int]
    """From each pair of offsets on, prose and wikitext advance together.

    A line's end stands where its paragraph ends in the wikitext, after any references.
    """
    sections: list[tuple[int, str]]
    """Where in the prose each heading's section starts."""
    limit: str | None = None
    """Why part of the wikitext was not read, if so."""
    units: Sequence[int] = ()
    """The start and end, in turn, of each link, bold run or other markup that must not be halved."""

    def offset(self, position: int) -> int:
        """Where the character at `position` stands in the wikitext."""
        run = bisect_right(self.prose_offsets, position) - 1
        return self.wikitext_offsets[run] + position - self.prose_offsets[run]

    def locate(self, span: Span) -> Span:
        """The wikitext from the first to the last character of a stretch of the prose."""
        return self.offset(span[0]), self.offset(span[1] - 1) + 1

    def punctuated(self, span: Span) -> Span:
        """A stretch of the prose with the quotation marks and punctuation that cling to its ends."""
        opening = _OPENING_MARKS.search(self.text, max(0, span[0] - _MOST_MARKS), span[0])
        closing = _CLOSING_MARKS.match(self.text, span[1])
        return opening.start() if opening else span[0], closing.end() if closing else span[1]

    def enclose(self, span: Span) -> Span:
        """Like `locate`, with the punctuation and references at the ends, and no markup cut in half."""
        first, after = self.punctuated(span)
        start, end = self.locate((first, after))
        if self.text[after : after + 1] in ("", " ", "\n"):
            end = self.offset(after)
        opens, closes = np.asarray(self.units, np.uint32).reshape(-1, 2).T
        around_start, around_end = (opens < start) & (start < closes), (opens < end) & (end < closes)
        return (
            int(opens[around_start & ~around_end].min(initial=start)),
            int(closes[around_end & ~around_start].max(initial=end)),
        )

    def section(self, position: int) -> str:
        at = bisect_right(self.sections, position, key=lambda section: section[0])
        return self.sections[at - 1][1] if at else ""

    def pack(self) -> bytes:
        """The offsets are stored as plain arrays, which are read back without a loop."""
        numbers = (self.prose_offsets, self.wikitext_offsets, self.units)
        arrays = [array("I", sequence).tobytes() for sequence in numbers]
        return msgspec.msgpack.encode((self.text, self.roles, self.sections, self.limit, arrays))

    @classmethod
    def unpack(cls, packed: bytes) -> Self:
        text, roles, sections, limit, arrays = _PACKED.decode(packed)
        prose_offsets, wikitext_offsets, units = (array("I", numbers) for numbers in arrays)
        return cls(text, roles, prose_offsets, wikitext_offsets, sections, limit, units)


_PACKED = msgspec.msgpack.Decoder(tuple[str, bytes, list[tuple[int, str]], str | None, list[bytes]])
