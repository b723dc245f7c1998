"""PAN 2013's text-alignment corpus (Potthast et al. 2013)."""

import xml.etree.ElementTree as ET
from functools import cache
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from dejawiki.errors import InputError
from dejawiki.spans import Match
from dejawiki.text.document import Document, analyse
from dejawiki.text.language import language


class Example(NamedTuple):
    """Two texts and the passages that truly belong together."""

    kind: str
    draft_name: str
    source_name: str
    draft: Document
    source: Document
    truth: list[Match]

    def fold(self, folds: int) -> int:
        """Examples that share a draft fall in the same fold."""
        return crc32(self.draft_name.encode()) % folds


def read_pan13(corpus: Path) -> list[Example]:
    """The corpus holds `susp/`, `src/`, and for each kind of obfuscation a folder with `pairs` and XML."""

    @cache
    def document(folder: str, name: str) -> Document:
        return analyse((corpus / folder / name).read_bytes().decode(), language("en"))

    examples = []
    for listing in sorted(corpus.glob("*/pairs")):
        for draft, source in map(str.split, listing.read_text("utf-8").splitlines()):
            truth = _cases(listing.with_name(f"{Path(draft).stem}-{Path(source).stem}.xml"))
            texts = document("susp", draft), document("src", source)
            examples.append(Example(listing.parent.name, draft, source, *texts, truth))
    if not examples:
        raise InputError(f"{corpus} is not an unpacked PAN text-alignment corpus: no folder in it has pairs.")
    return examples


def _cases(file: Path) -> list[Match]:
    def span(case: ET.Element, side: str) -> tuple[int, int]:
        start = int(case.attrib[f"{side}_offset"])
        return start, start + int(case.attrib[f"{side}_length"])

    cases = ET.parse(file).iterfind("feature[@name='plagiarism']")
    return [Match(span(case, "this"), span(case, "source")) for case in cases]
