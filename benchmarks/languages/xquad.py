"""Copies in twelve languages, and translations in both directions, on XQuAD (Artetxe et al. 2020).

    python -m benchmarks.languages.xquad XQUAD.jsonl.xz [--only copies|translations]

Each wiki holds every second paragraph as a page, so the other paragraphs have neighbours from their own
article in it. A copy has a tenth of its words replaced by words from other paragraphs.
"""

import json
import lzma
from collections.abc import Sequence
from pathlib import Path
from random import Random

import click

from benchmarks.languages.wikis import wiki_of
from dejawiki.check import check
from dejawiki.index import PassageIndex
from dejawiki.request import Request
from dejawiki.text.words import split_words, words_of

_DIRECTIONS = (("de", "en"), ("es", "en"), ("en", "de"), ("en", "es"))


def changed(text: str, vocabulary: Sequence[str], random: Random) -> str:
    pieces = split_words(text)
    places = range(1, len(pieces), 2)
    for at in random.sample(places, round(len(places) / 10)):
        pieces[at] = random.choice(vocabulary)
    return "".join(pieces)


def report(name: str, index: PassageIndex, reused: Sequence[str], new: Sequence[str]) -> None:
    """`reused` is in the order of the wiki's pages."""

    def sources(text: str) -> set[int]:
        return {suggestion.page_id for suggestion in check(Request(text), index).suggestions}

    answers = list(enumerate(map(sources, reused), 1))
    found = sum(page in pages for page, pages in answers)
    strays = sum(bool(pages - {page}) for page, pages in answers)
    alerts = sum(bool(sources(text)) for text in new)
    click.echo(f"{name:10}found {found} of {len(reused)}, strays {strays}, alerts {alerts} of {len(new)}")


@click.command(help=__doc__)
@click.argument("xquad", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--only", type=click.Choice(["copies", "translations"]))
def main(xquad: Path, only: str | None) -> None:
    rows = [json.loads(line) for line in lzma.decompress(xquad.read_bytes()).splitlines()]
    texts = {code: [row[code].strip() for row in rows] for code in rows[0] if code not in ("id", "title")}
    for code, paragraphs in texts.items() if only != "translations" else ():
        vocabulary, random = words_of(" ".join(paragraphs)), Random(0)
        with wiki_of(paragraphs[::2], code) as index:
            report(
                code, index, [changed(text, vocabulary, random) for text in paragraphs[::2]], paragraphs[1::2]
            )
    for draft, wiki in _DIRECTIONS if only != "copies" else ():
        with wiki_of(texts[wiki][::2], wiki) as index:
            report(f"{draft} on {wiki}", index, texts[draft][::2], texts[draft][1::2])


if __name__ == "__main__":
    main()
