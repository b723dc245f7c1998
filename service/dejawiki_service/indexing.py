"""Dumps loaded under a progress bar."""

from collections.abc import Iterable
from contextlib import ExitStack
from functools import partial

import click
from rich.console import Console
from rich.progress import BarColumn, Progress, TaskID, TaskProgressColumn, TextColumn, TimeRemainingColumn

from dejawiki.index import PassageIndex
from dejawiki_workers.dumps import Dump, open_dump
from dejawiki_workers.loading import Loaded, load_dump


def index_dumps(
    paths: Iterable[str], index: PassageIndex, encoding: str | None, *, rebuild: bool = False
) -> Loaded:
    """With `rebuild`, the old index answers until all the dumps are in a new one."""
    total = Loaded()
    with ExitStack() as rebuilding:
        for at, path in enumerate(paths):
            with open_dump(path, encoding) as dump:
                if rebuild and not at:
                    index = rebuilding.enter_context(index.rebuild(dump.site))
                loaded = _load(dump, index)
            total = Loaded(total.read + loaded.read, total.stored + loaded.stored)
    return total


def _load(dump: Dump, index: PassageIndex) -> Loaded:
    site = index.site()
    if site and site.language != dump.site.language:
        click.echo(
            f"This dump is in {dump.site.language!r}; it is read as {site.language!r}, like the index.",
            err=True,
        )
    columns = TextColumn("Indexing"), BarColumn(), TaskProgressColumn(), TextColumn("{task.description}")
    with Progress(
        *columns, TimeRemainingColumn(), console=Console(stderr=True), refresh_per_second=4
    ) as progress:
        task = progress.add_task("", total=dump.size)
        loaded = load_dump(dump, index, partial(_advance, progress, task, dump))
        progress.update(task, total=1, completed=1)
    return loaded


def _advance(progress: Progress, task: TaskID, dump: Dump, loaded: Loaded) -> None:
    progress.update(task, completed=dump.position, description=f"{loaded.read:,} pages")
