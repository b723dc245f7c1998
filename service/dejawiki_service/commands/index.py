"""`dejawiki index`."""

import click

from dejawiki_service import options
from dejawiki_service.files import encoding_option
from dejawiki_service.indexing import index_dumps
from dejawiki_service.settings import Settings
from dejawiki_service.wiring import open_index


@click.command()
@click.argument("dumps", metavar="DUMP...", nargs=-1, required=True)
@click.option(
    "--rebuild", is_flag=True, help="Replace the index. The old one answers until the new one is done."
)
@encoding_option
@options.index_options
def command(dumps: tuple[str, ...], rebuild: bool, encoding: str | None, **flags: str) -> None:
    """Add the newest revision of each page in MediaWiki XML exports to the index.

    An export may be compressed with gzip, bzip2, xz or zstd; - is standard input.
    """
    index = open_index(Settings.load(**flags))
    loaded = index_dumps(dumps, index, encoding, rebuild=rebuild)
    click.echo(
        f"Read {loaded.read:,} pages and stored {loaded.stored:,}; the index holds {index.totals().pages:,}."
    )
