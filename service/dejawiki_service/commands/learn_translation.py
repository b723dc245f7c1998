"""`dejawiki learn-translation`."""

from collections.abc import Iterable, Iterator
from pathlib import Path

import click

from dejawiki.errors import InputError
from dejawiki.text.language import language
from dejawiki.translation.detection import likelihoods
from dejawiki.translation.learning import learn_table
from dejawiki.translation.shelf import own_folder
from dejawiki.translation.table import write_table
from dejawiki_service.files import decoded, encoding_option
from dejawiki_workers.dumps.unpacking import Packed, unpack

MOST_BYTES = 32 * 1024 * 1024
"""Learning needs about fifty times the text's size in memory."""
_SAMPLED_PAIRS = 50


@click.command()
@click.argument("first")
@click.argument("second")
@click.argument("files", nargs=-1, required=True)
@encoding_option
def command(first: str, second: str, files: tuple[str, ...], encoding: str | None) -> None:
    """Learn a word table for the languages FIRST and SECOND, such as fr and en.

    Each line of FILES holds a sentence in FIRST, a tab, and its translation into SECOND. They may be
    compressed; - is standard input. The table serves both directions. It is written to the folder
    DEJAWIKI_TABLES (default: dejawiki-tables), where checks look for it.
    """
    one, other = language(first), language(second)
    if one.code == other.code:
        raise InputError("FIRST and SECOND must be different languages")
    known = likelihoods("")
    for code in one.code, other.code:
        if code not in known:
            raise InputError(
                f"The language detector does not know {code!r}; it knows {' '.join(sorted(known))}"
            )
    pairs = read_pairs(files, encoding)
    if not pairs:
        raise InputError("The files hold no sentences")
    sample = pairs[:: max(1, len(pairs) // _SAMPLED_PAIRS)]
    left, right = (likelihoods(" ".join(column)) for column in zip(*sample, strict=True))
    if left[one.code] < left[other.code] and right[other.code] < right[one.code]:
        raise InputError(
            f"The first column reads as {other.code} and the second as {one.code}; name them in that order"
        )

    click.echo(f"Learning from {len(pairs):,} pairs of sentences.", err=True)
    table = learn_table(pairs, one, other)
    path = write_table(table, Path(own_folder()))
    sizes = " and ".join(f"{len(side.stems):,} stems of {side.code}" for side in (table.source, table.target))
    click.echo(f"Wrote {sizes} to {path}. A running service or worker reads it after a restart.")


def read_pairs(paths: Iterable[str | Path], encoding: str | None = None) -> list[tuple[str, str]]:
    pairs: list[tuple[str, str]] = []
    room = MOST_BYTES
    for path in map(str, paths):
        data = bytearray()
        for chunk in _chunks(path):
            data += chunk
            if len(data) > room:
                raise InputError(
                    f"The text is larger than {MOST_BYTES >> 20} MB; learn from a sample of its lines"
                )
        room -= len(data)
        pairs += _pairs(decoded(data, path, encoding), path)
    return pairs


def _chunks(path: str) -> Iterator[bytes]:
    try:
        with click.open_file(path, "rb") as stream:
            yield from unpack(Packed(stream), path)
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}") from error


def _pairs(text: str, path: str) -> Iterator[tuple[str, str]]:
    for number, line in enumerate(text.split("\n"), 1):
        if line.strip():
            one, tab, other = line.partition("\t")
            if not tab or "\t" in other.rstrip():
                raise InputError(f"Line {number} of {path} must hold two sentences with one tab between them")
            yield one.strip(), other.strip()
