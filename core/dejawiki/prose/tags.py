"""Comments, extension tags and HTML.

They are read first, as MediaWiki reads them: no bracket inside a reference or a comment has a meaning.
"""

import re
from collections.abc import Iterator
from functools import cache, cached_property

from dejawiki.prose.canvas import BREAK, HEADING, NOTHING, SPACE, Canvas, Stroke, cover
from dejawiki.prose.model import Role
from dejawiki.spans import Span


def _names(names: str) -> frozenset[str]:
    return frozenset(names.split())


_HIDDEN = _names(
    "ref references math chem ce gallery imagemap timeline score graph hiero templatedata categorytree "
    "inputbox indicator mapframe maplink dynamicpagelist rss youtube script style rt rp"
)
_CODE = _names("pre syntaxhighlight source")
_OPAQUE = _HIDDEN | _CODE | {"nowiki"}
_INLINE = _names(
    "a abbr b bdi bdo big cite code data del dfn em font i ins kbd mark q rb ruby s samp small span strike "
    "strong sub sup time tt u var"
)
_TRANSPARENT = _names("translate tvar noinclude includeonly onlyinclude section wbr img link meta")
_HEADINGS = _names("h1 h2 h3 h4 h5 h6")
_ROLES = {
    "blockquote": Role.QUOTATION,
    "poem": Role.QUOTATION,
    "ul": Role.ITEM,
    "ol": Role.ITEM,
    "li": Role.ITEM,
    "table": Role.CELL,
}
_BLOCKS = _names("p div center hr dl dt dd caption tr td th") | _HEADINGS | _ROLES.keys()
_LEAVES = (
    dict.fromkeys(_OPAQUE | _INLINE | _TRANSPARENT, NOTHING) | dict.fromkeys(_BLOCKS, BREAK) | {"br": SPACE}
)

# `<tvar|name>` and `</>` are the Translate extension's older way to mark a variable.
_TAG = re.compile(r"<(?:!--|/>|(/?)([a-zA-Z][\w:-]*+)((?:[\s/\x02]|(?<=tvar)\|)[^<>]*+)?>)")
_CLOSED_NAME = re.compile(r"</([\w:-]+)")
_INLINE_CODE = re.compile(r"\binline\b")


@cache
def _closer(name: str) -> re.Pattern[str]:
    return re.compile(rf"</{name}\s*>" if name else "-->", re.IGNORECASE)


def read_tags(canvas: Canvas) -> list[Span]:
    """Paints the tags, and gives the stretches whose reading depends on a tag at their start."""
    if "<" not in canvas.text:
        return []
    reader = _TagReader(canvas)
    canvas.paint(reader.strokes())
    return reader.elements


class _TagReader:
    def __init__(self, canvas: Canvas) -> None:
        self.elements: list[Span] = []
        self._canvas = canvas
        self._text = canvas.text
        self._open: dict[str, list[int]] = {}
        self._never_closed: set[str] = set()

    def strokes(self) -> Iterator[Stroke]:
        at = 0
        while tag := _TAG.search(self._text, at):
            paint = self._read(tag)
            yield tag.start(), paint
            at = tag.start() + len(paint)

    def _read(self, tag: re.Match[str]) -> str:
        slash, name, attributes = tag.groups("")
        name, length = name.lower(), len(tag[0])
        empty = attributes.endswith("/")
        if tag[0] == "<!--":
            return self._comment(tag)
        if name in _OPAQUE and not slash and not empty and (closer := self._close(name, tag)):
            return self._opaque(name, tag, closer)
        if name not in _LEAVES and name:
            # An extension's tag is closed somewhere; a placeholder such as <your name> is text.
            return cover(length, SPACE) if empty or name in self._closed_names else "<"
        if slash:
            self._pair(name, tag.end())
        elif not empty:
            self._open.setdefault(name, []).append(tag.start())
        return cover(length, HEADING if name in _HEADINGS and not slash else _LEAVES.get(name, NOTHING))

    @cached_property
    def _closed_names(self) -> set[str]:
        return set(map(str.lower, _CLOSED_NAME.findall(self._text)))

    def _close(self, name: str, tag: re.Match[str]) -> re.Match[str] | None:
        """A search that has failed is not made again, which keeps unclosed tags linear."""
        closer = None if name in self._never_closed else _closer(name).search(self._text, tag.end())
        if closer:
            self.elements.append((tag.start(), closer.end()))
        else:
            self._never_closed.add(name)
        return closer

    def _comment(self, tag: re.Match[str]) -> str:
        start, end = tag.start(), (self._close("", tag) or tag).end()
        after = self._text[end : end + 2]
        # A comment on a line of its own does not end the paragraph around it.
        if self._text[start - 1 : start] == "\n" and after[:1] == "\n" and after[1:].isalnum():
            end += 1
        return cover(end - start)

    def _opaque(self, name: str, tag: re.Match[str], closer: re.Match[str]) -> str:
        start, end = tag.start(), closer.end()
        if name in _HIDDEN:
            return self._canvas.omit(start, end) if name == "math" else cover(end - start)
        edge = NOTHING
        if name in _CODE and not _INLINE_CODE.search(tag[0]):
            edge = BREAK
            self._canvas.assign(Role.CODE, start, end)
        self._canvas.units += (start, end)
        literal = self._canvas.disguise(self._text[tag.end() : closer.start()])
        return cover(len(tag[0]), edge) + literal + cover(len(closer[0]), edge)

    def _pair(self, name: str, end: int) -> None:
        """A tag that is never closed gives no role, so it cannot hide the rest of the page."""
        if not (starts := self._open.get(name)):
            return
        start = starts.pop()
        if name in _ROLES:
            self._canvas.assign(_ROLES[name], start, end)
            self.elements.append((start, end))
        if name in _INLINE or _ROLES.get(name) is Role.QUOTATION:
            self._canvas.units += (start, end)
