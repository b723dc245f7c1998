"""Replay a wiki's history with copies mixed in: `python -m benchmarks.replay DUMP`."""

import tempfile
from collections import Counter
from pathlib import Path
from typing import BinaryIO

import click
import msgspec

from benchmarks.replay.in_memory import replay_in_memory
from benchmarks.replay.on_a_wiki import replay_on_a_wiki
from benchmarks.replay.saves import EARLY_REVISIONS, read_saves


@click.command()
@click.argument("dump")
@click.option("--wiki", is_flag=True, help=f"Replay the first {EARLY_REVISIONS:,} through a real MediaWiki.")
@click.option("--revisions", type=int, help="Stop after this many.")
@click.option("--seed", default=1, help="Chooses the copies.")
@click.option("--others", type=click.File("wb"), help="Write the other cases here, to be read.")
def main(dump: str, wiki: bool, revisions: int | None, seed: int, others: BinaryIO | None) -> None:
    site, saves = read_saves(dump, revisions or (EARLY_REVISIONS if wiki else None), seed)
    with tempfile.TemporaryDirectory() as folder:
        opened = (
            replay_on_a_wiki(saves, Path(folder)) if wiki else replay_in_memory(site, saves, Path(folder))
        )

    copies = {(save.title, save.copied_from) for save in saves if save.copied_from}
    found = {(case.copy, case.origin) for case in opened}
    # Which page each case calls the copy, and which the original.
    accused = {
        (case.origin, case.copy) if case.first == "page" else (case.copy, case.origin)
        for case in opened
        if case.first != "unknown"
    }
    missed = {pair for pair in copies if pair not in found and pair[::-1] not in found}
    click.echo(f"{len(saves) - len(copies):,} revisions, and {len(copies)} copies mixed in")
    click.echo(f"Copies that open a case against their source: {len(copies) - len(missed)}")
    click.echo(f"Of those, the source is called the original in {len(copies & accused)}")
    click.echo(f"Of those, the source is called the copy in {sum(pair[::-1] in accused for pair in copies)}")
    for title, source in sorted(missed):
        click.echo(f"Missed: {title} from {source}")

    ours = {frozenset(pair) for pair in copies}
    rest = {pair: case for case in opened[::-1] if (pair := frozenset((case.copy, case.origin))) not in ours}
    click.echo(f"Other cases: {len(rest)}, {dict(Counter(case.situation for case in rest.values()))}")
    if others:
        others.write(msgspec.json.Encoder().encode_lines(list(rest.values())[::-1]))


if __name__ == "__main__":
    main()
