"""Wikitext on which each step paints over the markup that it has read.

Paint is as long as what it covers, so an offset means the same before and after every step.
"""

import re
from collections.abc import Callable, Iterable

from dejawiki.limits import too_large
from dejawiki.prose.model import Role
from dejawiki.spans import Span

NOTHING = "\x01"
SPACE = "\x02"
BREAK = "\x03"
HEADING = "\x04"
# Each of these starts a paragraph that ends with its line.
ITEM_LINE = "\x05"
TEXT_LINE = "\x06"
CODE_LINE = "\x07"

type Stroke = tuple[int, str]
"""An offset, and the paint that starts there."""

_MARKUP = "[]{}|<'=*#:;!_-"
_DISGUISES = {mark: chr(0x90 + place) for place, mark in enumerate(_MARKUP)}
# Control characters would pass for paint, a NUL ends tokenizing, and a lone surrogate cannot be stored.
_BLANKS = re.compile(
    "[\x00-\x09\x0b-\x1f\x7f-\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ud800-\udfff]"
)
_ORDINARY = b"\n" + bytes(range(0x20, 0x7F))


def cover(length: int, first: str = NOTHING) -> str:
    """Paint for markup that leaves `first` behind."""
    return first.ljust(length, NOTHING)


def with_plain_blanks(text: str) -> str:
    """Few pages have odd blanks. Leaving ordinary ASCII out of the search pays in Latin scripts alone."""
    unusual = (
        text.encode("utf-8", "surrogatepass").translate(None, _ORDINARY).decode("utf-8", "surrogatepass")
    )
    return _BLANKS.sub(SPACE, text) if _BLANKS.search(unusual) else text


class Canvas:
    def __init__(self, wikitext: str) -> None:
        self.limit = too_large(wikitext)
        self.wikitext = wikitext = "" if self.limit else wikitext
        text = wikitext.replace("\r\n", " \n").replace("\r", "\n") if "\r" in wikitext else wikitext
        self.text = with_plain_blanks(text).replace("\ufeff", NOTHING)
        self.zones: dict[Role, list[Span]] = {}
        self.units: list[int] = []
        self._disguised: set[str] = set()

    def replace(self, pattern: re.Pattern[str], paint: Callable[[re.Match[str]], str]) -> None:
        self.text = pattern.sub(paint, self.text)

    def paint(self, strokes: Iterable[Stroke]) -> None:
        """The strokes come in order and do not overlap."""
        text, pieces, done = self.text, [], 0
        for start, paint in strokes:
            pieces += [text[done:start], paint]
            done = start + len(paint)
        pieces.append(text[done:])
        self.text = "".join(pieces)

    def assign(self, role: Role, start: int, end: int) -> None:
        self.zones.setdefault(role, []).append((start, end))

    def omit(self, start: int, end: int) -> str:
        """Paint for something that a reader sees, so that the words on its two sides stay apart."""
        text = self.wikitext
        after = text[end : end + 1]
        between_words = (after.isalnum() or after == "[") and not text[start - 1].isspace()
        return cover(end - start, SPACE if between_words else NOTHING)

    def disguise(self, literal: str) -> str:
        """Text that no step will take for markup, until `reveal`."""
        for mark, disguise in _DISGUISES.items():
            if mark in literal:
                literal = literal.replace(mark, disguise)
                self._disguised.add(mark)
        return literal.replace("\n ", "\n" + SPACE)

    def reveal(self) -> None:
        for mark in self._disguised:
            self.text = self.text.replace(_DISGUISES[mark], mark)
