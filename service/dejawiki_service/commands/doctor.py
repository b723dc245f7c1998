"""`dejawiki doctor`."""

import click

from dejawiki_service import options
from dejawiki_service.doctor import Doctor
from dejawiki_service.settings import Settings
from dejawiki_service.terminal import open_console, plain

_STYLES = {"ok": "green", "broken": "bold red", "untested": "yellow"}


@click.command()
@click.option("--port", type=click.IntRange(1, 65535), help="The service's port. [DEJAWIKI_PORT]")
@options.index_options
def command(**flags: object) -> None:
    """Test every link of the chain, and name the fix for each that is broken.

    Run it beside the service, with the same settings. The exit status is 1 if a link is broken.
    """
    console = open_console()
    broken = []
    for link, state, detail in Doctor(Settings.load(**flags)).examine():
        console.print(plain(f"{state:8}", _STYLES[state]), plain(f"{link}: {detail}"), soft_wrap=True)
        if state == "broken":
            broken.append(link)
    if broken:
        raise click.ClickException(f"Broken: {', '.join(broken)}.")
