"""Check every page of a wiki against the rest, and print a random sample of the suggestions to be read.

python -m benchmarks.judgement.review DUMP [--count 100] [--seed 0]
"""

from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import click

from dejawiki.check import check_page
from dejawiki.request import Policy
from dejawiki_search.embedded import EmbeddedIndex
from dejawiki_workers.dumps import open_dump
from dejawiki_workers.loading import load_dump


@click.command()
@click.argument("dump", type=click.Path(exists=True))
@click.option("--count", default=100, show_default=True)
@click.option("--seed", default=0, show_default=True)
@click.option("--width", default=400, show_default=True, help="How much of the longest passage to print.")
def main(dump: str, count: int, seed: int, width: int) -> None:
    with TemporaryDirectory() as folder, open_dump(dump) as opened:
        index = EmbeddedIndex(Path(folder))
        load_dump(opened, index)
        pages = index.sources(sorted(page_id for page_id, _ in index.scan())).values()
        found = [(p.page.title, s) for p in pages for s in check_page(p, Policy(), index).suggestions]
    click.echo(f"{len(found)} suggestions for {len(pages)} pages")
    for number, (title, one) in enumerate(Random(seed).sample(found, min(count, len(found))), 1):
        longest = max(one.passages, key=lambda passage: len(passage.draft_text))
        click.echo(f"{number}. {title} ~ {one.title}: {one.kind}, {one.score}, {one.words} words")
        for text in dict.fromkeys((longest.draft_text[:width], longest.source_text[:width])):
            click.echo(f"   {' ¶ '.join(text.splitlines())}")


if __name__ == "__main__":
    main()
