"""The METER corpus (Gaizauskas et al. 2001): newspaper articles and the agency copy on their stories."""

import re
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from benchmarks.corpora.examples import Example
from dejawiki.spans import Span

_ENCODING = "cp1252"
_DERIVATIONS = ("wholly", "partially", "non")
# The wire's own marks: rules, the time stamp, paragraph ends, and the sign-off ("mf" is "more follows").
_WIRE = re.compile(r"^ *-{10,} *$|^.*\d\d/\d\d/\d\d: Page .*$|^\W*(?:ends?|mfl?)\W*\Z|[<\x19]", re.MULTILINE)
_MARKED = re.compile(r"<(Verbatim|Rewrite|New)\b[^>]*>(.*?)</\1>", re.DOTALL)


@dataclass(frozen=True)
class Article:
    id: str
    text: str
    derived: str
    """Whether it is `wholly`, `partially` or `non` derived from the agency's copy."""
    sources: tuple[str, ...]
    """The ids of the agency's texts on its story."""
    marks: tuple[tuple[str, Span], ...]
    """Stretches marked `verbatim`, `rewrite` or `new`. Only 445 articles have them."""


def read_agency_texts(folder: Path) -> dict[str, str]:
    """By id, which is `domain/date/story/file`."""
    root = folder / "PA" / "rawtexts"
    return {
        path.relative_to(root).as_posix(): " ".join(_WIRE.sub(" ", path.read_text(_ENCODING)).split())
        for path in sorted(root.glob("*/*/*/*.txt"))
    }


def read_articles(folder: Path) -> list[Article]:
    return [
        _article(folder, PurePosixPath(*PurePosixPath(line).parts[-4:]), derived)
        for derived in _DERIVATIONS
        for listing in sorted(folder.glob(f"file_index/*/{derived}_derived.txt"))
        for line in listing.read_text(_ENCODING).split()
    ]


def read_examples(folder: Path) -> list[Example]:
    """The 253 articles whose story has one agency text, as `reused` or `new` (Sánchez-Vega et al. 2010)."""
    agency = read_agency_texts(folder)
    return [
        Example(article.text, agency[article.sources[0]], "new" if article.derived == "non" else "reused")
        for article in read_articles(folder)
        if len(article.sources) == 1
    ]


def _article(folder: Path, name: PurePosixPath, derived: str) -> Article:
    annotated = folder / "newspapers" / "annotated" / name.with_suffix(".sgml")
    text, marks = "", []
    for kind, words in _MARKED.findall(annotated.read_text(_ENCODING) if annotated.exists() else ""):
        marks.append((kind.lower(), (len(text), len(text) + len(words))))
        text += words
        # The mark-up lost the line break that ends a paragraph.
        text += " " if words.endswith((".", "!", "?", '"')) else ""
    sources = sorted((folder / "PA" / "rawtexts" / name.parent).glob("*.txt"))
    return Article(
        str(name),
        text or (folder / "newspapers" / "rawtexts" / name).read_text(_ENCODING),
        derived,
        tuple(str(name.parent / source.name) for source in sources),
        tuple(marks),
    )
