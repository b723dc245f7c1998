from pathlib import Path

import click

from benchmarks.speed.bench import Bench
from benchmarks.speed.parts import PARTS
from benchmarks.speed.peers import show_ratios

_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


@click.command()
@click.argument("data", type=_FOLDER)
@click.option("--tools", type=_FOLDER, help="The folder of peers.py and score_drafts.py.")
@click.option("--only", type=click.Choice(list(PARTS)), multiple=True, help="Run this part; may be repeated.")
def main(data: Path, tools: Path | None, only: tuple[str, ...]) -> None:
    """Time DejaWiki on DATA/drafts and DATA/scale. It needs `make stack`."""
    with Bench(data, tools) as bench:
        for name in only or PARTS:
            PARTS[name](bench)
        show_ratios(bench)


main()
