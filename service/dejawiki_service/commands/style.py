"""`dejawiki style`."""

import click

from dejawiki.answer import Suggestion
from dejawiki.check import check
from dejawiki.request import Request
from dejawiki.style.changes import FEWEST_SENTENCES
from dejawiki.style.page import PageStretch, own_words, style_of_page
from dejawiki.text.document import analyse
from dejawiki.text.language import language as language_of
from dejawiki.wiki import Site
from dejawiki_service import options
from dejawiki_service.files import encoding_option, read_text
from dejawiki_service.settings import Settings
from dejawiki_service.terminal import open_console, plain
from dejawiki_service.wire import encode
from dejawiki_service.wiring import open_index


@click.command()
@click.argument("file")
@click.option("--title", default="", help="The text's page, which is never its own source.")
@click.option("--language", metavar="CODE", help="The text's language.  [default: the index's, or en]")
@options.as_json
@encoding_option
@options.index_options
def command(
    file: str, title: str, language: str | None, as_json: bool, encoding: str | None, **flags: str
) -> None:
    """Find stretches of the wikitext in FILE that are written unlike the rest; - is standard input.

    If there is an index, passages that have a source in it are left out.
    """
    text = read_text(file, encoding)
    index = open_index(Settings.load(**flags))
    indexed = index.site()
    site = Site(language) if language else indexed or Site()
    stretches = style_of_page(text, site)
    sources = check(Request(text, title=title), index).suggestions if indexed and stretches else ()
    if sources:
        stretches = style_of_page(text, site, sources)
    if as_json:
        click.echo(encode({"stretches": stretches}))
    elif len(analyse(own_words(text, site).text, language_of(site.language)).sentences) <= FEWEST_SENTENCES:
        click.echo(f"There is too little prose to tell its style; it takes {FEWEST_SENTENCES} sentences.")
    else:
        _show(stretches, sources)


def _show(stretches: list[PageStretch], sources: tuple[Suggestion, ...]) -> None:
    console = open_console()
    for stretch in stretches:
        console.print(
            f"Characters {stretch.span[0]}-{stretch.span[1]}, score {stretch.score:.2f}", style="bold"
        )
        console.print(plain(stretch.text), end="\n\n")
    if stretches:
        console.print("A change of style is a reason to look for a source, not a sign that there is one.")
    else:
        console.print("No stretch is written unlike the rest.")
    if sources:
        titles = ", ".join(source.title for source in sources)
        console.print(
            plain(f"Left out, since `dejawiki check` finds their source: passages also in {titles}.")
        )
