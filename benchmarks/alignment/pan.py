"""The experiments on PAN 2013."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import get_args

from benchmarks.alignment.scoring import Result, Table
from dejawiki.alignment.published import crf, kong, labelling, muhr
from dejawiki.alignment.published.labelling import Labeller, LabelSet
from dejawiki.alignment.published.retrieval import TermIndex
from dejawiki.alignment.published.sentences import content_terms
from dejawiki.spans import Match, overlap
from dejawiki.text.document import Document
from dejawiki.training.aligner import train
from dejawiki.training.crf import fit_svm, lessons_of
from dejawiki.training.pan13 import Example

FOLDS = 3
_PARAGRAPH = 100
"""In words. The corpus's suspicious documents are wrapped, and have no paragraphs of their own."""
_RESULTS_PER_QUERY = 10


def cross_validate(examples: list[Example], extra: list[Example], table: Table) -> None:
    """The `extra` examples are only trained on."""
    results: list[Result] = []
    for fold in range(FOLDS):
        aligner = train([e for e in examples if e.fold(FOLDS) != fold] + extra)
        found = [(e, aligner.align(e.draft, e.source)) for e in examples if e.fold(FOLDS) == fold]
        table.add(f"default, fold {fold + 1}", found)
        results += found
    table.add("default", results)


def run_kong(examples: list[Example], table: Table) -> None:
    table.add("Kong 2012", [(e, kong.align(e.draft, e.source)) for e in examples])
    sources = {e.source_name: e.source for e in examples}
    names = list(sources)
    index = TermIndex([content_terms(source, 0, len(source)) for source in sources.values()])

    def candidates(draft: Document) -> set[str]:
        found: set[int] = set()
        for words in pairwise(range(0, len(draft) + _PARAGRAPH, _PARAGRAPH)):
            for query in kong.keyword_queries(content_terms(draft, *words), index.idf):
                scores = index.search(query)
                found.update(sorted(scores, key=scores.__getitem__)[-_RESULTS_PER_QUERY:])
        return {names[number] for number in found}

    reused = [e for e in examples if e.truth and e.fold(FOLDS) == 0]
    retrieved = {draft: candidates(draft) for draft in {e.draft for e in reused}}
    recall = sum(e.source_name in retrieved[e.draft] for e in reused) / len(reused)
    mean = sum(map(len, retrieved.values())) / len(retrieved)
    print(f"\nKeyword queries, fold 1: {recall:.1%} of sources, with {mean:.0f} of {len(names)} a document")


def compare_labellers(examples: list[Example], table: Table) -> None:
    """Trains on the other folds and tests on the first."""
    tested = [e for e in examples if e.fold(FOLDS) == 0]
    table.add("Kong 2012", [(e, kong.align(e.draft, e.source)) for e in tested])
    chains = [(e, labelling.observe(e.draft, e.source)) for e in tested]
    for name, labeller in _labellers([e for e in examples if e.fold(FOLDS)]):
        found = [(e, labelling.passages(e.draft, e.source, c, labeller(c.observations))) for e, c in chains]
        table.add(name, found)


def _labellers(examples: list[Example]) -> Iterator[tuple[str, Labeller]]:
    label_sets: tuple[LabelSet, ...] = get_args(LabelSet)
    for labels in label_sets:
        lessons = lessons_of(examples, labels)
        for style in get_args(crf.Style):
            with TemporaryDirectory() as folder:
                crf.fit_crf(lessons, style, Path(folder, "model"))
                yield f"CRF, {style}, {labels}", crf.load_crf(Path(folder, "model"))
        if labels == "01":
            yield "SVM", fit_svm(lessons)


def run_muhr(examples: list[Example], table: Table) -> None:
    index = muhr.BlockIndex({e.source_name: e.source for e in examples})
    by_draft: dict[Document, list[Example]] = {}
    for example in examples:
        by_draft.setdefault(example.draft, []).append(example)
    results: list[Result] = []
    reached: Counter[str] = Counter()
    right = everything = 0
    for draft, pairs in by_draft.items():
        hits = index.hits(draft)
        everything += sum(map(len, hits.values()))
        for e in pairs:
            own = hits.get(e.source_name, [])
            results.append((e, muhr.align(draft, e.source, own)))
            reached[e.kind] += sum(any(map(_touches(case), own)) for case in e.truth)
            right += sum(any(map(_touches(hit), e.truth)) for hit in own)
    table.add("Muhr 2010", results)
    print(f"\nOf {everything} pairs of a query and a block, {right / everything:.1%} touch a case")
    for kind, cases in Counter(e.kind for e in examples for _ in e.truth).items():
        print(f"Block recall, {kind}: {reached[kind] / cases:.1%}")


def _touches(match: Match) -> Callable[[Match], bool]:
    return lambda other: bool(overlap(match.draft, other.draft) and overlap(match.source, other.source))
