"""The check run over every exercise, on the benchmark's wiki and on practice wikis."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.judgement import sources
from benchmarks.judgement.practice import Practice
from benchmarks.languages.wikis import wiki_of
from dejawiki.findings import Finding
from dejawiki.index import PassageIndex
from dejawiki.learning.trees import Trees
from dejawiki.measures.table import MEASURES
from dejawiki.training.attempts import Attempt, Exercise, Lead, Lesson, attempt
from dejawiki.training.judgement import fit, fit_sieve
from dejawiki_search.embedded import EmbeddedIndex
from dejawiki_workers.dumps import open_dump
from dejawiki_workers.loading import load_dump

type Attempts = list[tuple[Exercise, Attempt]]


class Taught(NamedTuple):
    """What a finding or a link teaches, with its paragraphs and page, by which folds are kept apart."""

    lessons: list[Lesson]
    leads: list[Lead]
    paragraphs: set[str]


def fingerprints(text: str) -> set[str]:
    return {"".join(line.split())[:200] for line in text.split("\n")}


def paragraphs_around(finding: Finding) -> set[str]:
    return fingerprints(f"{finding.draft.paragraphs.text}\n{finding.source.paragraphs.text}")


def taught(made: Attempt) -> Iterator[Taught]:
    around = [paragraphs_around(finding) for finding, _ in made.weighed]
    for lessons, paragraphs in zip(made.lessons, around, strict=True):
        yield Taught(lessons, [], paragraphs)
    for lead in made.leads:
        yield Taught([], [lead], {lead.page.title}.union(*(around[at] for at in lead.findings)))


def of_known_sources(one: Taught) -> Taught:
    """Among pages that the benchmark does not know, a match that it does not list may be reuse too."""
    lessons = [lesson for lesson in one.lessons[:1] if lesson.reuse]
    leads = [lead for lead in one.leads if any(lesson.reuse for lesson in lead.lessons)]
    return Taught(lessons, leads, one.paragraphs)


def learn(material: Sequence[Taught], features: Sequence[str]) -> tuple[Trees, Trees]:
    """The judgement and its sieve."""
    judgement = fit([*one.lessons for one in material], features)
    return judgement, fit_sieve([*one.leads for one in material], judgement)


def _attempt(exercise: Exercise, index: PassageIndex, random: Random, also: Sequence[str]) -> Attempt:
    """With the measures named in `also` added to the evidence."""
    made = attempt(exercise, index, random)
    for (finding, _), lessons in zip(made.weighed, made.lessons, strict=True):
        measured = {name: MEASURES[name].function(finding.pair) for name in also}
        for lesson in lessons:
            lesson.evidence.update(measured)
    return made


def benchmark_attempts(data: Path, also: Sequence[str] = ()) -> tuple[Attempts, Attempts]:
    """On the drafts' own wiki, and again with the pages of `scale/` added.

    Translations are left out: they have a model of their own, and are its test.
    """
    random, exercises = Random(0), sources.benchmark_drafts(data / "drafts")

    def attempts_with(*dumps: Path) -> Attempts:
        for path in dumps:
            with open_dump(path) as dump:
                load_dump(dump, index)
        nothing = Attempt([], [], [], [])
        return [
            (one, nothing if one.kind == "translated" else _attempt(one, index, random, also))
            for one in exercises
        ]

    with TemporaryDirectory() as folder:
        index = EmbeddedIndex(Path(folder))
        return attempts_with(data / "drafts/wiki.xml.xz"), attempts_with(*sorted(data.glob("scale/*.xml.xz")))


def practice_lessons(data: Path, also: Sequence[str] = ()) -> Iterator[Taught]:
    """The second wiki has no stemmer and no stop words, like most languages. The third is tiny."""
    rewritten = list(sources.rewritten_readings(data / "corpora/rewrites.jsonl.xz"))
    paraphrased = list(sources.paraphrased_readings(data / "corpora/webis-cpc-11.tar.xz"))
    manuals = sources.manuals(data / "history/gentoo-pages.xml.xz")
    for code, first_dump, size, step in (("en", 0, 7_000, 1), ("und", 2, 2_000, 4), ("en", 4, 150, 25)):
        random = Random(code)
        practice = Practice(random)
        practice.add_strangers(sources.articles(data / f"scale/wikipedia-{first_dump + 1}.xml.xz", size // 2))
        practice.add_articles(sources.articles(data / f"scale/wikipedia-{first_dump}.xml.xz", size))
        practice.add_articles(manuals[::step], cuts=5)
        for reading in [*rewritten[::step], *paraphrased[:: 3 * step]]:
            practice.add_reading(reading)
        for reading in paraphrased[1 :: 3 * step]:
            practice.add_halved(reading)
        with wiki_of(practice.pages, code) as index:
            for exercise in practice.exercises:
                yield from taught(_attempt(exercise, index, random, also))
