"""Walks mwparserfromhell's tokens through templates and links that hold other markup.

Tokens carry no offsets, so the walker counts the characters that each stands for.
"""

from collections.abc import Iterator
from typing import Any

from mwparserfromhell.parser import tokens
from mwparserfromhell.parser._tokenizer import CTokenizer

from dejawiki.prose import limits, templates
from dejawiki.prose.canvas import BREAK, NOTHING, Canvas, Stroke, cover
from dejawiki.prose.links import paint_link
from dejawiki.spans import Span

# Other steps read tags, entities, lists, tables and addresses. The tokenizer needs quadratic time for
# some of them when they are unclosed, and a long line of equals signs overflows its stack.
_WITHHELD = [
    (NOTHING, " "),
    ("\n=", "\n."),
    ("{|", ".|"),
    ("----", "...."),
    *((mark, ".") for mark in "<>&:;*#/"),
]
_WIDTHS = {
    tokens.TemplateParamSeparator: 1,
    tokens.TemplateParamEquals: 1,
    tokens.TemplateClose: 2,
    tokens.WikilinkSeparator: 1,
    tokens.WikilinkClose: 2,
}


def read_nested(canvas: Canvas, pairs: list[Span], namespaces: dict[str, int]) -> None:
    """Paints each of the balanced stretches."""
    if pairs:
        canvas.paint(_read_pair(canvas, start, end, namespaces) for start, end in pairs)


def _read_pair(canvas: Canvas, start: int, end: int, namespaces: dict[str, int]) -> Stroke:
    markup = canvas.text[start:end]
    if markup.count("|") > limits.MOST_PARAMETERS:
        canvas.limit = limits.TOO_MANY_PARAMETERS
        return start, cover(end - start, BREAK)
    for withheld, stand_in in _WITHHELD:
        markup = markup.replace(withheld, stand_in)
    found = CTokenizer().tokenize(markup, 0, True)
    return start, _Walker(canvas, start, iter(found), namespaces).read()[0]


class _Walker:
    def __init__(self, canvas: Canvas, start: int, found: Iterator[Any], namespaces: dict[str, int]) -> None:
        self._canvas = canvas
        self._at = start
        self._tokens = found
        self._namespaces = namespaces

    def read(self) -> tuple[str, type | None]:
        """The paint up to the next separator or closer, and which of them that is."""
        paint = ""
        for token in self._tokens:
            kind, start = type(token), self._at
            if kind is tokens.Text:
                self._at += len(token["text"])
                paint += self._canvas.text[start : self._at]
            elif kind is tokens.TemplateOpen:
                paint += self._template(start)
            elif kind is tokens.WikilinkOpen:
                paint += self._link(start)
            else:
                self._at += _WIDTHS[kind]
                return paint, kind
        return paint, None

    def _link(self, start: int) -> str:
        self._at += 2
        target, stop = self.read()
        label = self.read()[0] if stop is tokens.WikilinkSeparator else None
        return paint_link(self._canvas, (start, self._at), target, label, self._namespaces)

    def _template(self, start: int) -> str:
        self._at += 2
        template, stop = self.read()
        kept: list[str] = []
        done = start
        while stop is tokens.TemplateParamSeparator:
            name, first = "", self._at
            value, stop = self.read()
            if stop is tokens.TemplateParamEquals:
                name = value
                value, stop = self.read()
                if len(name.replace(NOTHING, "").strip()) > templates.LONGEST_NAME:
                    name, value = "", f"{name}={value}"
                else:
                    first += len(name) + 1
            end = first + len(value)
            if templates.is_prose(name, value, self._canvas.wikitext, first):
                self._canvas.assign(templates.role_of(template), first, end)
                kept += cover(first - done, BREAK), _as_lines(value)
                done = end
        if not kept:
            return self._canvas.omit(start, self._at)
        self._canvas.units += (start, self._at)
        return "".join(kept) + cover(self._at - done, BREAK)


def _as_lines(value: str) -> str:
    """The white space that sets a value off from its name does not indent it."""
    return value.lstrip().rjust(len(value), NOTHING) if value.lstrip(" ").startswith("\n ") else value
