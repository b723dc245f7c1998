"""`dejawiki demo`."""

from pathlib import Path
from tempfile import TemporaryDirectory

import click

from dejawiki.check import check
from dejawiki.request import Request
from dejawiki_search.embedded import EmbeddedIndex
from dejawiki_service import sample
from dejawiki_service.files import read_text
from dejawiki_service.terminal import show_answer
from dejawiki_workers.dumps import open_dump
from dejawiki_workers.loading import load_dump


@click.command()
def command() -> None:
    """Index a small sample wiki in a temporary folder, and check a draft against it."""
    with TemporaryDirectory() as folder, open_dump(sample.WIKI) as dump:
        index = EmbeddedIndex(Path(folder))
        loaded = load_dump(dump, index)
        click.echo(f'Checking a draft of "{sample.DRAFT_TITLE}" against a wiki of {loaded.stored} pages.\n')
        show_answer(check(Request(read_text(sample.DRAFT), title=sample.DRAFT_TITLE), index))
    click.echo("\nTo see what your own wiki repeats, run `dejawiki audit DUMP.xml`.")
