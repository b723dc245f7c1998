"""Barrón-Cedeño and Rosso's experiment: find each reused sentence's source, with and without the cut."""

import time
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np

from benchmarks.corpora.meter import Article, read_agency_texts, read_articles
from dejawiki.alignment.published.barron import Sources
from dejawiki.text.document import Document, analyse
from dejawiki.text.language import language

_REUSED_SHARE = 0.4


class _Sentence(NamedTuple):
    text: Document
    reused: bool


def run_barron(folder: Path) -> None:
    sources = Sources({name: analyse(t, language("en")) for name, t in read_agency_texts(folder).items()})
    articles = [(a, analyse(a.text, language("en"))) for a in read_articles(folder) if a.marks]
    sentences = [_sentences(*article) for article in articles]
    print(f"{len(articles)} articles, {sum(map(len, sentences))} sentences, {len(sources.names)} sources\n")
    print("| Sources | Right if | Threshold | Precision | Recall | F | ms an article |\n|" + "---|" * 7)
    for name, cut in (("all", False), ("ten", True)):
        started, rows = time.process_time(), []
        for (article, document), own in zip(articles, sentences, strict=True):
            candidates = sources.closest(document) if cut else sources.names
            for sentence in own:
                origin = sources.origin(sentence.text, candidates)
                rows.append((origin.containment, sentence.reused, origin.source in article.sources))
        milliseconds = 1000 * (time.process_time() - started) / len(articles)
        containment, reused, same_story = np.array(rows).T
        for rule, right in (("its story is named", reused * same_story), ("it is flagged", reused)):
            scores = []
            for threshold in np.arange(1, 100) / 100:
                flagged = containment >= threshold
                hits, count, wanted = right[flagged].sum(), max(1, flagged.sum()), reused.sum()
                scores.append((threshold, hits / count, hits / wanted, 2 * hits / (count + wanted)))
            best = " | ".join(f"{x:.2f}" for x in max(scores, key=lambda score: score[-1]))
            print(f"| {name} | {rule} | {best} | {milliseconds:.1f} |")


def _sentences(article: Article, document: Document) -> list[_Sentence]:
    derived = np.zeros(len(document), bool)
    for kind, span in article.marks:
        derived[slice(*document.words_in(span))] = kind != "new"
    edges = [*document.starts[document.sentences[:-1]].tolist(), len(document.text)]
    return [
        _Sentence(document.cut(span), bool(derived[first:after].mean() > _REUSED_SHARE))
        for span, (first, after) in zip(pairwise(edges), pairwise(document.sentences), strict=True)
    ]
