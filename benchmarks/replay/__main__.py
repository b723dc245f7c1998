"""Replay a wiki's history with copies mixed in: `python -m benchmarks.replay DUMP`."""

import tempfile
from collections import Counter, defaultdict
from pathlib import Path
from typing import BinaryIO

import click
import msgspec

from benchmarks.replay.in_memory import replay_in_memory
from benchmarks.replay.on_a_wiki import replay_on_a_wiki
from benchmarks.replay.saves import EARLY_REVISIONS, Opened, Save, read_saves
from dejawiki.prose.extract import extract_prose
from dejawiki.wiki import Site


def other_cases(opened: list[Opened], saves: list[Save], site: Site) -> list[Opened]:
    """The first case of each pair, but for those about text that was mixed in."""
    pasted: dict[str, str] = defaultdict(str)
    for save in saves:
        if save.copied_from:
            pasted[save.title] += extract_prose(save.text.rpartition("\n")[2], site).text
    firsts: dict[frozenset[str], Opened] = {}
    for case in opened:
        if not any(
            ours.rpartition("\n")[2] in pasted[case.copy] or theirs.rpartition("\n")[2] in pasted[case.origin]
            for ours, theirs in case.passages
        ):
            firsts.setdefault(frozenset((case.copy, case.origin)), case)
    return list(firsts.values())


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

    rest = other_cases(opened, saves, site)
    click.echo(f"Other cases: {len(rest)}, {dict(Counter(case.situation for case in rest))}")
    if others:
        others.write(msgspec.json.Encoder().encode_lines(rest))


if __name__ == "__main__":
    main()
