"""Markup within a line: emphasis, magic words, language variants, addresses and entities."""

import html
import re
from collections.abc import Iterator

from dejawiki.prose import limits
from dejawiki.prose.canvas import NOTHING, SPACE, Canvas, Stroke, cover, with_plain_blanks

_EMPHASIS = re.compile("''+")
_ITALIC, _BOLD = 2, 3
_MAGIC_WORD = re.compile(r"__(?:[^\W\d_a-z][^\Wa-z]{0,40}?|(?:no|force)?toc|noeditsection)__")
_VARIANTS = re.compile(
    r"-\{(?:[A-Za-z;]{1,5}\|)?(?: *+[a-z]{2}-?[a-zA-Z]*+ *+:([^{};]*+)[^{}]*+|([^{}]*+))\}-"
)
_ADDRESS = re.compile(r"://[^\s\x01-\x07\[\]<>\"\u3001-\u303f\uff01-\uff65]*(?<![.,;:!?)'])")
_SCHEME = re.compile(r"[a-zA-Z]+\Z")
_LONGEST_SCHEME = 9
_ENTITY = re.compile(r"&(?:[a-zA-Z][a-zA-Z0-9]{1,30}|#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6});")
_ENDLESS_WORD = re.compile(rf"(?<!\w)\w{{{limits.LONGEST_WORD + 1},}}")


def read_emphasis(canvas: Canvas) -> None:
    """A run left open ends with its line, as in MediaWiki."""
    text = canvas.text
    opened: dict[int, int] = {}

    def paint(run: re.Match[str]) -> str:
        start, end = run.span()
        styles = (_ITALIC, _BOLD) if end - start >= _ITALIC + _BOLD else (min(end - start, _BOLD),)
        for style in styles:
            first = opened.pop(style, None)
            if first is None or text.find("\n", first, start) >= 0:
                opened[style] = start
            else:
                canvas.units += (first, end)
        return (NOTHING * sum(styles)).rjust(end - start, "'")

    if "'" in text:
        canvas.replace(_EMPHASIS, paint)


def read_magic_words(canvas: Canvas) -> None:
    if "_" in canvas.text:
        canvas.replace(_MAGIC_WORD, lambda word: cover(len(word[0])))


def read_variants(canvas: Canvas) -> None:
    """Of `-{zh-hans:…; zh-hant:…}-`, which wikis with several scripts write, the first is kept."""

    def paint(variants: re.Match[str]) -> str:
        kept = variants.lastindex or 0
        canvas.units += variants.span()
        return cover(len(variants[0]), cover(variants.start(kept) - variants.start()) + variants[kept])

    if "{" in canvas.text:
        canvas.replace(_VARIANTS, paint)


def read_addresses(canvas: Canvas) -> None:
    """The search starts at the slashes, which are far rarer than a scheme's first letter."""

    def strokes(text: str) -> Iterator[Stroke]:
        done = 0
        for address in _ADDRESS.finditer(text):
            if scheme := _SCHEME.search(text, max(done, address.start() - _LONGEST_SCHEME), address.start()):
                done = address.end()
                yield scheme.start(), cover(done - scheme.start())

    if "/" in canvas.text:
        canvas.paint(strokes(canvas.text))


def read_entities(canvas: Canvas) -> None:
    def paint(entity: re.Match[str]) -> str:
        decoded = html.unescape(entity[0])
        # What still ends with the semicolon is no entity, though it may start like one.
        if len(decoded) > 1 and decoded.endswith(";"):
            return entity[0]
        canvas.units += entity.span()
        return cover(len(entity[0]), with_plain_blanks(decoded).replace("\n", SPACE))

    if "&" in canvas.text:
        canvas.replace(_ENTITY, paint)


def drop_endless_words(canvas: Canvas) -> None:
    def paint(word: re.Match[str]) -> str:
        canvas.limit = limits.ENDLESS_WORD
        return cover(len(word[0]), SPACE)

    # Such a word fills at least one of these windows, and ordinary text is spared the slow pattern.
    text, window = canvas.text, limits.LONGEST_WORD // 2
    if any(text[at : at + window].replace("_", "a").isalnum() for at in range(0, len(text) - window, window)):
        canvas.replace(_ENDLESS_WORD, paint)
