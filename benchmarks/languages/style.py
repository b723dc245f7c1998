"""Changes of style on problem A of PAN 2016's author diarization, by cross-validation.

    python -m benchmarks.languages.style PROBLEM_A [--book FILE]... [--articles REWRITES.jsonl.xz] [--write]

PROBLEM_A is the unpacked folder. Texts by one hand should get no stretch, so those that do are counted: books
cut to an article's length, and OneStopEnglish's newspaper articles. --write retrains the shipped model.
"""

import json
import lzma
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from pathlib import Path

import click
import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from dejawiki.learning.linear import Linear
from dejawiki.spans import Span
from dejawiki.style.changes import MODEL
from dejawiki.style.features import sentence_features
from dejawiki.style.page import own_words, style_of_page
from dejawiki.style.published import segment_similarities
from dejawiki.text.document import Flags, Floats, analyse
from dejawiki.text.language import language
from dejawiki.wiki import Site
from dejawiki_service.files import read_text

_FOLDS = 5
_ARTICLE = 9000


class Problem:
    """A text, read as `dejawiki style` reads it, and which of its characters are by another hand."""

    def __init__(self, text: str, intruded: Flags) -> None:
        self.text, self.intruded = text, intruded
        self.excerpt = own_words(self.text, Site())
        self.document = analyse(self.excerpt.text, language("en"))

    def in_text(self, first: int, after: int) -> Span:
        words = self.document.sentences[[first, after]].tolist()
        return self.excerpt.prose.enclose(self.excerpt.in_prose(self.document.span(*words)))

    @cached_property
    def features(self) -> dict[str, Floats]:
        return sentence_features(self.document)

    @cached_property
    def labels(self) -> list[bool]:
        spans = (self.in_text(at, at + 1) for at in range(len(self.document.sentences) - 1))
        return [bool(self.intruded[start:end].mean() > 0.5) for start, end in spans]

    @cached_property
    def segments(self) -> list[tuple[Span, float]]:
        return [(self.in_text(*span), cosine) for span, cosine in segment_similarities(self.document)]

    @cached_property
    def runs(self) -> set[tuple[str, ...]]:
        return set(zip(*(self.document.forms[at:] for at in range(8)), strict=False))


type Method = Callable[[Problem], Iterable[Span]]


def read_problems(folder: Path) -> list[Problem]:
    problems = []
    for truth in sorted(folder.glob("*.truth")):
        text = read_text(truth.with_suffix(".txt"))
        intruded = np.zeros(len(text), bool)
        for author in json.loads(truth.read_bytes())["authors"][1:]:
            for stretch in author:
                intruded[stretch["from"] : stretch["to"] + 1] = True
        problems.append(Problem(text, intruded))
    if not problems:
        raise click.UsageError(f"{folder} holds no *.truth files")
    return problems


def read_books(paths: Iterable[str]) -> list[str]:
    return [
        text[at : at + _ARTICLE] for text in map(read_text, paths) for at in range(0, len(text), _ARTICLE)
    ]


def read_articles(rewrites: Path) -> list[str]:
    paragraphs: dict[str, dict[str, None]] = defaultdict(dict)
    for row in map(json.loads, lzma.decompress(rewrites.read_bytes()).splitlines()):
        if row["from"] == "onestopenglish":
            paragraphs[row["group"]][row["original"]] = None
    return ["\n\n".join(article) for article in paragraphs.values()]


def fold_of(problem: Problem, problems: Sequence[Problem]) -> int:
    """Some of the texts are versions of one another, and must share a fold."""
    return next(at for at, other in enumerate(problems) if len(problem.runs & other.runs) > 30) % _FOLDS


def counts(method: Method, problem: Problem) -> tuple[int, int, int]:
    """The characters that are rightly flagged, flagged, and by another hand."""
    flagged = np.zeros_like(problem.intruded)
    for start, end in method(problem):
        flagged[start:end] = True
    return int((flagged & problem.intruded).sum()), int(flagged.sum()), int(problem.intruded.sum())


def f1(rows: Sequence[tuple[int, int, int]]) -> float:
    right, flagged, wanted = np.sum(rows, axis=0)
    return float(2 * right / (flagged + wanted))


def fit(problems: Sequence[Problem]) -> Linear:
    rows = np.vstack([np.column_stack(list(problem.features.values())) for problem in problems])
    pipeline = make_pipeline(StandardScaler(), LogisticRegression(C=0.002, max_iter=300))
    pipeline.fit(rows, [*problem.labels for problem in problems])
    return Linear.export(pipeline, list(problems[0].features))


def everything(_: Sequence[Problem]) -> Method:
    return lambda problem: [(0, len(problem.text))]


def published(training: Sequence[Problem]) -> Method:
    """With the threshold that suits the training folds best."""

    def below(threshold: float) -> Method:
        return lambda problem: [span for span, cosine in problem.segments if cosine < threshold]

    methods = map(below, np.linspace(0.8, 1, 101))
    return max(methods, key=lambda method: f1([counts(method, problem) for problem in training]))


def dejawiki(training: Sequence[Problem]) -> Method:
    model = fit(training)
    return lambda problem: [stretch.span for stretch in style_of_page(problem.text, Site(), model=model)]


@click.command(help=__doc__)
@click.argument("problem_a", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--book", "books", multiple=True, metavar="FILE")
@click.option("--articles", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--write", is_flag=True)
def main(problem_a: Path, books: tuple[str, ...], articles: Path | None, write: bool) -> None:
    problems = read_problems(problem_a)
    folds = {problem: fold_of(problem, problems) for problem in problems}
    one_hand = [
        [Problem(text, np.zeros(len(text), bool)) for text in texts]
        for texts in (read_books(books), read_articles(articles) if articles else [])
    ]
    click.echo("method      precision  recall  F1     mean F1 of a text  books and articles flagged")
    for train in everything, published, dejawiki:
        methods = [
            train([problem for problem in problems if folds[problem] != fold]) for fold in range(_FOLDS)
        ]
        rows = [counts(methods[folds[problem]], problem) for problem in problems]
        right, flagged, wanted = np.sum(rows, axis=0)
        alarms = (f"{sum(any(methods[0](text)) for text in texts)} of {len(texts)}" for texts in one_hand)
        click.echo(
            f"{train.__name__:12}{right / flagged:<11.3f}{right / wanted:<8.3f}{f1(rows):<7.3f}"
            f"{np.mean([f1([row]) for row in rows]):<19.3f}{', '.join(alarms)}"
        )
    if write:
        fit(problems).write(MODEL)


if __name__ == "__main__":
    main()
