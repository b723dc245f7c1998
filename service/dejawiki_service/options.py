"""Flags that several commands share."""

from collections.abc import Callable

import click

as_json = click.option("--json", "as_json", is_flag=True, help="Write JSON.")
language = click.option(
    "--language", default="en", show_default=True, metavar="CODE", help="The text's language."
)


def index_options[F: Callable[..., object]](command: F) -> F:
    """Passed on to `Settings.load` under the settings' own names."""
    for option in (
        click.option("--index", metavar="NAME", help="The index on the search server. [DEJAWIKI_INDEX]"),
        click.option("--search-url", metavar="URL", help="Use a search server. [DEJAWIKI_SEARCH_URL]"),
        click.option("--data", metavar="FOLDER", help="The embedded index's folder. [DEJAWIKI_DATA]"),
    ):
        command = option(command)
    return command
