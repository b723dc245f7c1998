"""MediaWiki's export format, from schema 0.1 on, parsed as it arrives."""

import codecs
import re
from collections.abc import Iterable, Iterator
from xml.parsers import expat
from xml.parsers.expat import errors
from zlib import crc32

from dejawiki.errors import NAME_ENCODING, UNKNOWN_ENCODING, InputError
from dejawiki.prose.lines import redirect_target
from dejawiki.wiki import Page, Revision, Site

LONGEST_REVISION = 32 * 1024 * 1024
"""In bytes of XML. A page of 2 MB takes at most 12 MB when every character is escaped."""
_DEEPEST = 16
_CUT_OFF = (
    errors.XML_ERROR_NO_ELEMENTS,
    errors.XML_ERROR_UNCLOSED_TOKEN,
    errors.XML_ERROR_PARTIAL_CHAR,
    errors.XML_ERROR_UNCLOSED_CDATA_SECTION,
)
_PROSE_MODELS = ("wikitext", "proofread-page")
_SCRIPT_NAMESPACES = (2, 8)
_NUMBER = re.compile(r"-?[0-9]{1,12}")


class Export:
    """Iterating gives the `Site`, then every `Revision`. An `encoding` overrides the XML's own."""

    def __init__(self, chunks: Iterable[bytes], name: str, encoding: str | None = None) -> None:
        self._chunks = self._as_utf8(chunks, encoding) if encoding else chunks
        self._recoded = bool(encoding)
        self._opening = b""
        self._name = name
        self._path: list[str] = []
        self._text: list[str] = []
        self._attributes: dict[str, str] = {}
        self._language = "en"
        self._namespaces: dict[str, int] = {}
        self._siteinfo: dict[str, str] = {}
        self._page: dict[str, str] = {}
        self._revision: dict[str, str] = {}
        self._ready: list[Site | Revision] = []
        self._announced = False
        self._bytes_since_record = 0
        self._stubs = self._revisions = 0

    def __iter__(self) -> Iterator[Site | Revision]:
        parser = expat.ParserCreate("utf-8" if self._recoded else None)
        parser.buffer_text, parser.buffer_size = True, 1 << 16
        parser.StartDoctypeDeclHandler = self._refuse_doctype
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.CharacterDataHandler = self._text.append
        try:
            for chunk in self._chunks:
                self._opening = self._opening or chunk[:40]
                self._bytes_since_record += len(chunk)
                if self._bytes_since_record > LONGEST_REVISION:
                    raise self._error(f"has a revision or upload of more than {LONGEST_REVISION >> 20} MB")
                parser.Parse(chunk)
                yield from self._ready
                self._ready.clear()
            parser.Parse(b"", True)
        except expat.ExpatError as error:
            yield from self._ready
            raise self._explain(error) from error
        except (ValueError, LookupError) as error:
            raise self._error(
                f"declares an encoding that exports do not use ({error}); {NAME_ENCODING}"
            ) from error
        yield from self._ready
        if self._stubs and not self._revisions:
            raise self._error("is a stub dump, which holds no text; use the one named pages-articles")

    def _as_utf8(self, chunks: Iterable[bytes], encoding: str) -> Iterator[bytes]:
        try:
            "".encode(encoding)  # Unlike `iterdecode`, this refuses codecs that are not for text.
            yield from map(str.encode, codecs.iterdecode(chunks, encoding))
        except LookupError as error:
            raise InputError(UNKNOWN_ENCODING.format(encoding)) from error
        except UnicodeError as error:
            raise self._error(f"is not {encoding} text; {NAME_ENCODING}") from error

    def _error(self, fault: str) -> InputError:
        return InputError(f"{self._name} {fault}")

    def _explain(self, error: expat.ExpatError) -> InputError:
        fault = errors.messages[error.code]
        if fault == errors.XML_ERROR_INCORRECT_ENCODING:
            return self._error(f"is not in the encoding that it declares; {NAME_ENCODING}")
        if not self._path and not self._announced:
            start = repr(self._opening).removeprefix("b")
            return self._error(
                f"is not a MediaWiki XML export: it starts with {start}" if self._opening else "is empty"
            )
        if not self._path:
            return self._error(
                f"goes on after its export ends, at line {error.lineno}; give each export a file of its own"
            )
        if fault in _CUT_OFF:
            return self._error(f"is cut off at line {error.lineno}")
        if fault == errors.XML_ERROR_INVALID_TOKEN:
            return self._error(
                f"has a character that XML does not allow at line {error.lineno}, column {error.offset + 1}; "
                f"if it is not UTF-8, {NAME_ENCODING}"
            )
        return self._error(f"is not well-formed XML: {error}")

    def _refuse_doctype(self, *_: object) -> None:
        raise self._error("is not a MediaWiki XML export: it has a DOCTYPE")

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        if not self._path:
            if tag != "mediawiki":
                raise self._error(f"is not a MediaWiki XML export: its root is <{tag[:40]}>, not <mediawiki>")
            self._language = attributes.get("xml:lang") or self._language
        elif len(self._path) > _DEEPEST:
            raise self._error(f"nests elements more than {_DEEPEST} deep")
        elif tag == "page":
            self._announce()
            self._page = {}
        self._path.append(tag)
        self._attributes = attributes
        self._text.clear()

    def _end(self, tag: str) -> None:
        self._path.pop()
        parent = self._path[-1] if self._path else None
        if parent == "revision":
            self._revision[tag] = "".join(self._text)
            if tag == "text" and not self._text and self._text_is_elsewhere():
                self._revision["stub"] = ""
        elif tag in ("revision", "upload", "logitem"):
            self._bytes_since_record = 0
            if tag == "revision":
                self._add_revision()
        elif parent == "page":
            self._page[tag] = "".join(self._text).strip()
        elif parent == "siteinfo":
            self._siteinfo[tag] = "".join(self._text).strip()
        elif tag == "namespace":
            self._namespaces["".join(self._text).strip()] = self._number(self._attributes.get("key", "0"))
        elif parent is None:
            self._announce()

    def _text_is_elsewhere(self) -> bool:
        return "deleted" not in self._attributes and self._attributes.get("bytes", "0") != "0"

    def _announce(self) -> None:
        if not self._announced:
            self._announced = True
            named = tuple((name, number) for name, number in self._namespaces.items() if name)
            wiki = self._siteinfo.get("dbname") or self._siteinfo.get("sitename", "")
            self._ready.append(Site(self._language, named, wiki, self._siteinfo.get("base", "")))

    def _number(self, written: str) -> int:
        if not _NUMBER.fullmatch(written.strip()):
            raise self._error(f"has {written[:40]!r} where a number belongs")
        return int(written)

    def _add_revision(self) -> None:
        fields, self._revision = self._revision, {}
        if "stub" in fields:
            self._stubs += 1
            return
        self._revisions += 1
        if not (title := self._page.get("title")):
            raise self._error("has a page without a title")
        prefix, colon, _ = title.partition(":")
        namespace = self._number(self._page.get("ns") or str(self._namespaces.get(prefix, 0) if colon else 0))
        # Before schema 0.8 the title alone told a script from wikitext.
        is_script = namespace in _SCRIPT_NAMESPACES and title.endswith((".css", ".js"))
        model = fields.get("model", "").strip() or ("script" if is_script else "wikitext")
        text = fields.get("text", "") if model in _PROSE_MODELS else ""
        # Exports written for an import often have no ids, since MediaWiki assigns its own.
        page_id = self._number(self._page.get("id") or "0") or crc32(title.encode()) | 1 << 32
        revision_id = self._number(fields.get("id") or "1")
        timestamp = fields.get("timestamp", "").strip()
        page = Page(page_id, revision_id, title, namespace, timestamp, redirect_target(text))
        self._ready.append(Revision(page, text))
