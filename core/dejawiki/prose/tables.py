"""Tables, read line by line as MediaWiki reads them, so that one of any size takes linear time."""

import re

from dejawiki.prose.canvas import BREAK, Canvas, cover
from dejawiki.prose.model import Role
from dejawiki.spans import Span, merged

_EDGE = re.compile(r"\n[ :\x01-\x03]*+(\{\||\|\}|\|-)")
_ROWS = re.compile(r"(?:\n[ :\x01-\x03]*+(?:\{?\||!).*)+")
_MARKUP = re.compile(
    r"""\n[ :\x01-\x03]*+(?:(?:\{\||\|-).*|\|\})         # a line that holds no cell
      | (?:\n[ \x01-\x03]*+(?:\|\+?|!)|\|\||!!)          # a cell's start
        (?: (?:[^|!\n]|!(?!!))*+\|(?!\|)                 # and its attributes,
          | (?:[ ]*+[a-z]++=(?:"[^"\n]*+"|[\#\w]++))+ )?   # whose bar a template may supply""",
    re.VERBOSE,
)


def find_tables(text: str) -> list[Span]:
    """A table that a template opens or closes, or that is left open, reaches as far as its rows do."""
    if "|" not in text:
        return []
    text = "\n" + text
    tables: list[Span] = []
    opened: list[int] = []
    rows_end = 0
    for edge in _EDGE.finditer(text):
        start = edge.start()
        if start >= rows_end and (rows := _ROWS.match(text, start)):
            rows_end = rows.end()
            tables.append((start, rows_end - 1))
        if edge[1] == "{|":
            opened.append(start)
        elif edge[1] == "|}" and opened:
            tables.append((opened.pop(), edge.end() - 1))
    return merged(tables)


def read_tables(canvas: Canvas) -> None:
    strokes = []
    for start, end in find_tables(canvas.text):
        canvas.assign(Role.CELL, start, end)
        strokes.append((start, _MARKUP.sub(_paint, "\n" + canvas.text[start:end])[1:]))
    canvas.paint((start, BREAK + paint[1:]) for start, paint in strokes)


def _paint(markup: re.Match[str]) -> str:
    return cover(len(markup[0]), "\n" + BREAK if markup[0][0] == "\n" else BREAK)
