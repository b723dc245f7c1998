"""The files of PAN's text-alignment task: a list of pairs in, one XML document for each pair out."""

import os
import xml.etree.ElementTree as ET
from pathlib import Path
from typing import NamedTuple

from dejawiki.errors import InputError
from dejawiki.spans import Match
from dejawiki_service.files import read_text


class Pair(NamedTuple):
    suspicious: str
    source: str

    @property
    def output(self) -> str:
        return f"{Path(self.suspicious).stem}-{Path(self.source).stem}.xml"


def read_pairs(path: str, encoding: str | None) -> list[Pair]:
    pairs: dict[str, Pair] = {}
    for number, line in enumerate(read_text(path, encoding).splitlines(), 1):
        names = line.split()
        if not names:
            continue
        if len(names) != 2 or not "".join(names).isprintable():
            raise InputError(f"{path}, line {number}: expected two file names, the suspicious one first")
        try:
            os.fsencode("".join(names))
        except UnicodeError as error:
            raise InputError(
                f"{path}, line {number}: this locale cannot spell the file names; set PYTHONUTF8=1"
            ) from error
        pair = Pair(*names)
        if pairs.setdefault(pair.output, pair) != pair:
            raise InputError(f"{path}, line {number}: an earlier pair would also be written to {pair.output}")
    if not pairs:
        raise InputError(f"{path} lists no pair")
    return list(pairs.values())


def write_detections(folder: Path, pair: Pair, matches: list[Match]) -> None:
    root = ET.Element("document", reference=pair.suspicious)
    for (start, end), (source_start, source_end) in matches:
        attributes = {
            "name": "detected-plagiarism",
            "this_offset": str(start),
            "this_length": str(end - start),
            "source_reference": pair.source,
            "source_offset": str(source_start),
            "source_length": str(source_end - source_start),
        }
        ET.SubElement(root, "feature", attributes)
    ET.indent(root)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / pair.output).write_bytes(ET.tostring(root, "utf-8", xml_declaration=True) + b"\n")
    except OSError as error:
        raise InputError(f"{folder / pair.output} cannot be written: {error.strerror}") from error
