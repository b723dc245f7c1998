"""`dejawiki sync`."""

import click
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from dejawiki_service import options
from dejawiki_service.following import open_wiki
from dejawiki_service.settings import Settings
from dejawiki_service.wiring import open_index
from dejawiki_workers.sync import sync


@click.command()
@click.option("--rebuild", is_flag=True, help="Fill a new index; the old one answers until that is done.")
@options.index_options
def command(rebuild: bool, **flags: object) -> None:
    """Bring the index level with the live wiki. Pages that the wiki lacks leave the index."""
    settings = Settings.load(**flags)
    wiki, index = open_wiki(settings), open_index(settings)
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress:
        bar = progress.add_task("Syncing", total=None)
        changed = sync(
            wiki,
            index,
            lambda done, total: progress.update(bar, completed=done, total=total or None),
            rebuild=rebuild,
        )
    click.echo(f"Pages written or removed: {changed:,}. Pages in the index: {index.totals().pages:,}.")
