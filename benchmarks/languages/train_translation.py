"""Learn the shipped word tables, and the judgement of translated passages.

    python -m benchmarks.languages.train_translation PARALLEL

PARALLEL holds files `*-de-en.tsv.xz` and `*-es-en.tsv.xz`, among them `wmt-news-*`. The judgement is learned
on a quarter of the news, in both directions, with tables that have not seen it.
"""

from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

import click
import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold, cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from benchmarks.languages.news import Pair, wiki_and_drafts
from benchmarks.languages.wikis import wiki_of
from dejawiki.index import Exclusions
from dejawiki.learning.linear import Linear
from dejawiki.spans import overlap
from dejawiki.text.language import language
from dejawiki.translation.evidence import Figures
from dejawiki.translation.learning import learn_table
from dejawiki.translation.search import MODEL, retrieve
from dejawiki.translation.shelf import SHIPPED
from dejawiki.translation.table import Table, write_table
from dejawiki_service.commands.learn_translation import read_pairs

_BLOCK = 400
# Most foreign paragraphs have no source; half of those made from the news have one.
_ODDS_AGAINST = 5

type Judged = list[tuple[Figures, bool]]
"""One draft's passages, and whether each is right."""


def held_out(folder: Path, code: str) -> tuple[Table, list[Pair], list[Pair]]:
    """A table, every fourth block of the news, and all the rest, which the table is learned from."""
    news = list(dict.fromkeys(read_pairs([folder / f"wmt-news-{code}-en.tsv.xz"])))
    held = [pair for at, pair in enumerate(news) if at // _BLOCK % 4 == 0]
    unseen = set(held)
    rest = [pair for pair in _all_pairs(folder, code) if pair not in unseen]
    return learn_table(rest, language(code), language("en")), held, rest


def judged_drafts(table: Table, held: Sequence[Pair], rest: Sequence[Pair]) -> Iterator[tuple[bool, Judged]]:
    """For each draft, whether it has a source, and what the search finds. `rest` makes the wiki large."""
    pages, drafts = wiki_and_drafts(held, Random(0))
    pages += [" ".join(own for _, own in rest[at : at + 4]) for at in range(0, len(rest), 4)]
    own = language(table.target.code)
    with wiki_of(pages, own.code) as index:
        for text, original in drafts:
            found = retrieve(
                text, own, index, Exclusions(), lambda code, _: table if code == table.source.code else None
            )
            judged = []
            for passage, figures in found.passages:
                start = found.sources[passage.page_id].prose.text.find(original[:40]) if original else -1
                right = start >= 0 and overlap((start, start + len(original or "")), passage.match.source) > 0
                judged.append((figures, right))
            yield original is not None, judged


def both_directions(table: Table, *texts: Sequence[Pair]) -> Iterator[tuple[bool, Judged]]:
    yield from judged_drafts(table, *texts)
    yield from judged_drafts(table.reversed(), *([(other, one) for one, other in pairs] for pairs in texts))


def fit(drafts: Sequence[tuple[bool, Judged]]) -> Linear:
    """Also prints the figures of a cross-validation over stretches of neighbouring drafts."""
    rows = np.array([figures for _, judged in drafts for figures, _ in judged])
    right = np.array([right for _, judged in drafts for _, right in judged])
    owner = np.array([at for at, (_, judged) in enumerate(drafts) for _ in judged])
    regression = LogisticRegression(C=0.3, class_weight={0: _ODDS_AGAINST, 1: 1})
    pipeline = make_pipeline(StandardScaler(), regression)

    shown = cross_val_predict(pipeline, rows, right, groups=owner // 100, cv=GroupKFold(5)).astype(bool)
    sourced = np.array([has_source for has_source, _ in drafts])
    wrong = sourced[np.unique(owner[shown & ~right])]
    click.echo(
        f"Of {sourced.sum()} translations {len(set(owner[shown & right]))} are found, "
        f"with {wrong.sum()} strays; {(~wrong).sum()} of {(~sourced).sum()} other drafts alert"
    )

    return Linear.export(pipeline.fit(rows, right), Figures._fields)


def _all_pairs(folder: Path, code: str) -> list[Pair]:
    return read_pairs(sorted(folder.glob(f"*-{code}-en.tsv.xz")))


@click.command(help=__doc__)
@click.argument("parallel", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(parallel: Path) -> None:
    drafts: list[tuple[bool, Judged]] = []
    for code in "de", "es":
        write_table(learn_table(_all_pairs(parallel, code), language(code), language("en")), SHIPPED)
        drafts += both_directions(*held_out(parallel, code))
    fit(drafts).write(MODEL)


if __name__ == "__main__":
    main()
