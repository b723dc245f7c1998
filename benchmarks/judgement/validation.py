"""Cross-validation on the benchmark's drafts."""

from collections.abc import Sequence
from zlib import crc32

from benchmarks.judgement.lessons import Attempts, Taught, fingerprints, learn, paragraphs_around
from dejawiki.answer import Answer
from dejawiki.judgement.judge import scored
from dejawiki.judgement.sieve import LEAST_CHANCE
from dejawiki.learning.trees import Trees
from dejawiki.suggestions import suggest
from dejawiki.training.attempts import Lead, Lesson
from dejawiki.training.judgement import rows_of
from dejawiki.wiki import Page

FOLDS = 4


def _fold(page: Page) -> int:
    return crc32(page.title.encode()) % FOLDS


def _probability(trees: Trees, example: Lesson | Lead) -> float:
    return float(trees.probabilities(rows_of([example], trees.features))[0])


class Validation:
    """A finding is sieved and scored by models that saw nothing of its page, and none of its paragraphs.

    The second keeps out filler paragraphs that recur, and rewrites that the practice wikis have too.
    """

    def __init__(self, tested: Attempts, everything: Sequence[Taught], features: Sequence[str]) -> None:
        held_out: list[set[str]] = [set() for _ in range(FOLDS)]
        for finding, _ in (weighed for _, attempt in tested for weighed in attempt.weighed):
            seen = paragraphs_around(finding) | fingerprints(finding.page.prose.text)
            held_out[_fold(finding.page.page)] |= seen
        for lead in (lead for _, attempt in tested for lead in attempt.leads):
            held_out[_fold(lead.page)].add(lead.page.title)
        self._models = [
            learn([one for one in everything if not one.paragraphs & held], features) for held in held_out
        ]

    def answers(self, attempts: Attempts) -> list[Answer]:
        """As the check would give them, less the search for translations, which learns nothing here."""
        judgements, sieves = zip(*self._models, strict=True)
        answers = []
        for exercise, (weighed, quiet, lessons, leads) in attempts:
            likely = {
                lead.page
                for lead in leads
                if lead.clear or _probability(sieves[_fold(lead.page)], lead) >= LEAST_CHANCE
            }
            pages = [finding.page.page for finding, _ in weighed]
            scores = [
                _probability(judgements[_fold(page)], some[0]) if page in likely else 0.0
                for page, some in zip(pages, lessons, strict=True)
            ]
            suggestions = suggest(scored(weighed, scores), quiet, exercise.request.policy)
            answers.append(Answer(exercise.request.id, "checked", suggestions=tuple(suggestions)))
        return answers
