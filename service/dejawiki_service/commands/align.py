"""`dejawiki align`."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import lru_cache
from importlib import import_module
from pathlib import Path

import click

from dejawiki.errors import InputError
from dejawiki.spans import Match
from dejawiki.text.document import Document, analyse
from dejawiki.text.language import language as language_of
from dejawiki_service import options
from dejawiki_service.files import encoding_option, read_text
from dejawiki_service.pan import read_pairs, write_detections
lazy from dejawiki.alignment.published import muhr

# Imported only when chosen: the papers' systems need SciPy and CRFsuite.
_MODULES = {
    "default": "dejawiki.alignment.aligner",
    "kong": "dejawiki.alignment.published.kong",
    "crf": "dejawiki.alignment.published.crf",
}
_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)

type Files = list[tuple[Path, Path]]


@click.command()
@click.argument("pairs")
@click.argument("src", type=_FOLDER)
@click.argument("susp", type=_FOLDER)
@click.argument("out", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--method",
    type=click.Choice([*_MODULES, "muhr"]),
    default="default",
    help="The check's own aligner, or that of Kong 2012, Kong 2019 (crf) or Muhr 2010.",
)
@options.language
@encoding_option
def command(
    pairs: str, src: Path, susp: Path, out: Path, method: str, language: str, encoding: str | None
) -> None:
    """Mark the passages that pairs of plain texts share, and write one XML file for each pair into OUT.

    Each line of PAIRS names a file in the folder SUSP, then a file in the folder SRC.
    """
    listed = read_pairs(pairs, encoding)
    files = [(susp / pair.suspicious, src / pair.source) for pair in listed]
    uses = Counter(file for both in files for file in both)
    if missing := [file for file in uses if not file.is_file()]:
        raise InputError(f"{pairs} names {missing[0]}, which is not a file")

    def read(file: Path) -> Document:
        return analyse(read_text(file, encoding), language_of(language))

    if method == "muhr":
        found = _search_all_sources(files, read)
    else:
        align, document = import_module(_MODULES[method]).align, _kept_until_last_use(read, uses)
        found = (align(document(draft), document(source)) for draft, source in files)
    passages = 0
    for pair, matches in zip(listed, found, strict=True):
        write_detections(out, pair, matches)
        passages += len(matches)
    click.echo(f"Pairs: {len(listed):,}. Passages: {passages:,}. Written to {out}.", err=True)


def _kept_until_last_use(read: Callable[[Path], Document], uses: Counter[Path]) -> Callable[[Path], Document]:
    kept: dict[Path, Document] = {}

    def document(file: Path) -> Document:
        if file not in kept:
            kept[file] = read(file)
        uses[file] -= 1
        return kept[file] if uses[file] else kept.pop(file)

    return document


def _search_all_sources(files: Files, read: Callable[[Path], Document]) -> Iterator[list[Match]]:
    """Muhr's queries take the rarity of their terms from the whole collection."""
    sources = {str(file): read(file) for file in dict.fromkeys(source for _, source in files)}
    index = muhr.BlockIndex(sources)

    @lru_cache(maxsize=1)
    def searched(file: Path) -> tuple[Document, dict[str, list[Match]]]:
        draft = read(file)
        return draft, index.hits(draft)

    for file, source in files:
        draft, hits = searched(file)
        yield muhr.align(draft, sources[str(source)], hits.get(str(source), []))
