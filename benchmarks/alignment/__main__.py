"""`python -m benchmarks.alignment COMMAND`"""

from pathlib import Path

import click

from benchmarks.alignment import pan
from benchmarks.alignment.meter import run_barron
from benchmarks.alignment.scoring import Table
from benchmarks.alignment.speed import run_speed
from dejawiki.training.aligner import WIKI_PAIRS
from dejawiki.training.pan13 import read_pan13
from dejawiki.training.wiki_pairs import wiki_pairs

_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
_PAPERS = {"kong": pan.run_kong, "crf": pan.compare_labellers, "muhr": pan.run_muhr}


@click.group()
def main() -> None:
    """PAN13 and METER are unpacked corpora, and SCORER is plagdet.py."""


@main.command()
@click.argument("pan13", type=_FOLDER)
@click.argument("scorer", type=_FILE)
@click.argument("rewrites", type=_FILE)
def default(pan13: Path, scorer: Path, rewrites: Path) -> None:
    """Cross-validate the product's aligner, split by suspicious document."""
    examples = read_pan13(pan13)
    pan.cross_validate(examples, wiki_pairs(rewrites, WIKI_PAIRS), Table(scorer, examples))


@main.command()
@click.argument("system", type=click.Choice(list(_PAPERS)))
@click.argument("pan13", type=_FOLDER)
@click.argument("scorer", type=_FILE)
def paper(system: str, pan13: Path, scorer: Path) -> None:
    """Run Kong 2012, the CRFs and the SVM of Kong 2019, or Muhr 2010."""
    examples = read_pan13(pan13)
    _PAPERS[system](examples, Table(scorer, examples))


@main.command()
@click.argument("meter", type=_FOLDER)
def barron(meter: Path) -> None:
    """Run Barrón-Cedeño 2009 with and without its cut to ten sources."""
    run_barron(meter)


@main.command()
@click.argument("pan13", type=_FOLDER)
@click.argument("dump", type=_FILE)
def speed(pan13: Path, dump: Path) -> None:
    """Time `dejawiki align` on the corpus and on huge pages, beside `strip_code` on the wiki export DUMP."""
    run_speed(pan13, dump)


if __name__ == "__main__":
    main()
