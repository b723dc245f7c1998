"""Which links show their text, and the links that hold no other markup."""

import re
from functools import lru_cache

from dejawiki.prose.canvas import NOTHING, Canvas, cover
from dejawiki.spans import Span
from dejawiki.wiki import Site

_FILE, _CATEGORY = 6, 14
_CANONICAL = {"media": -2, "file": _FILE, "image": _FILE, "category": _CATEGORY}
_LANGUAGE = re.compile(r"(?!(?:mw|wp|doi|rfc|irc|bug|voy|wmf)$)[a-z]{2,3}(?:-[a-z]+)*|simple")
_NO_MORE_TEXT = re.compile(r" *+(?:[\r\n]|\Z)|\[\[")
MEDIA_FILE = re.compile(r"\.(?:jpe?g|png|gif|svg|tiff?|webp|og[gva]|webm)\s*$", re.IGNORECASE)

_FLAT_LINK = re.compile(r"\[\[(?!//|https?://)([^\[\]{}|\n]++)(?:\|([^\[\]{}|=\n]++))?\]\]")
_EXTERNAL_LINK = re.compile(r"\[((?:(?:[a-zA-Z]{2,9}:)?//|mailto:|news:)[^\s\[\]\x02\"]++ *+)([^\[\]\n]*+)\]")


@lru_cache(maxsize=8)
def namespaces_of(site: Site) -> dict[str, int]:
    return _CANONICAL | {_key(name): number for name, number in site.namespaces}


def _key(prefix: str) -> str:
    return prefix.replace("_", " ").strip().casefold()


def _is_hidden(wikitext: str, span: Span, target: str, labelled: bool, namespaces: dict[str, int]) -> bool:
    """Images, categories and links to other languages put no words in the text.

    A dump does not list aliases such as the German "Bild". A file's name gives it away, and a category
    stands on a line with no text.
    """
    prefix, _, name = target.partition(":")
    if (namespace := namespaces.get(_key(prefix))) is not None:
        return namespace in (_FILE, _CATEGORY)
    if not prefix.strip():
        return False
    start, end = span
    return bool(
        MEDIA_FILE.search(name)
        or (not labelled and _LANGUAGE.fullmatch(prefix.strip()))
        or (wikitext[start - 1 : start] in "\n]" and _NO_MORE_TEXT.match(wikitext, end))
    )


def paint_link(canvas: Canvas, span: Span, target: str, label: str | None, namespaces: dict[str, int]) -> str:
    if ":" in target:
        if _is_hidden(canvas.wikitext, span, target, label is not None, namespaces):
            return canvas.omit(*span)
        if target[0] == ":":
            target = NOTHING + target[1:]
    canvas.units += span
    if label:
        return f"{NOTHING * (len(target) + 3)}{label}\x01\x01"
    return f"\x01\x01{target}\x01\x01" if label is None else f"\x01\x01{target}\x01\x01\x01"


def read_flat_links(canvas: Canvas, namespaces: dict[str, int]) -> None:
    """Most markup is a plain link, and a pattern reads one in a fifth of the tokenizer's time."""

    def internal(link: re.Match[str]) -> str:
        return paint_link(canvas, link.span(), link[1], link[2], namespaces)

    def external(link: re.Match[str]) -> str:
        canvas.units += link.span()
        return cover(len(link[1]) + 1) + link[2] + NOTHING

    if "[" in canvas.text:
        canvas.replace(_FLAT_LINK, internal)
    if "[" in canvas.text:
        canvas.replace(_EXTERNAL_LINK, external)
