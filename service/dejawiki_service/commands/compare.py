"""`dejawiki compare`."""

import click

from dejawiki.compare import compare
from dejawiki.errors import InputError
from dejawiki.request import Policy
from dejawiki.wiki import Site
from dejawiki_service import options
from dejawiki_service.files import encoding_option, read_text
from dejawiki_service.settings import Settings
from dejawiki_service.terminal import show_comparison
from dejawiki_service.wire import encode
from dejawiki_service.wiring import open_filled_index


@click.command()
@click.argument("a")
@click.argument("b")
@options.as_json
@click.option("--with-index", is_flag=True, help="Also measure by the indexed wiki's pages.")
@options.language
@encoding_option
def command(a: str, b: str, as_json: bool, with_index: bool, language: str, encoding: str | None) -> None:
    """Show the passages that the wikitext files A and B share, every measure, and the kind of reuse."""
    if a == b == "-":
        raise click.UsageError("Only one of A and B can be standard input.")
    texts = read_text(a, encoding), read_text(b, encoding)
    index = open_filled_index(Settings.load()) if with_index else None
    comparison = compare(*texts, Site(language), Policy(), every_measure=True, index=index)
    if comparison.status == "failed":
        raise InputError(comparison.reason)
    if as_json:
        click.echo(encode(comparison))
    else:
        show_comparison(comparison)
