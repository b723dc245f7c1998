"""Cross-validation on the benchmark's drafts."""

from collections.abc import Sequence
from zlib import crc32

import numpy as np

from benchmarks.judgement.lessons import Taught, fingerprints, taught
from dejawiki.answer import Answer
from dejawiki.judgement.judge import scored
from dejawiki.suggestions import suggest
from dejawiki.training.judgement import Attempt, Exercise, fit

FOLDS = 4


class Validation:
    """A finding is scored by a model that saw nothing of its candidate page, and none of its paragraphs.

    The second keeps out filler paragraphs that recur, and rewrites that the practice wikis have too.
    """

    def __init__(self, attempts: Sequence[tuple[Exercise, Attempt]], practice: Sequence[Taught]) -> None:
        self._attempts = attempts
        findings = [weighed.finding for _, attempt in attempts for weighed in attempt.weighed]
        lessons = [some for _, attempt in attempts for some in attempt.lessons]
        self._own = list(map(taught, findings, lessons))
        self._folds = np.array([crc32(finding.page.page.title.encode()) % FOLDS for finding in findings])
        self._held_out: list[set[str]] = [set() for _ in range(FOLDS)]
        for finding, one, fold in zip(findings, self._own, self._folds, strict=True):
            self._held_out[fold] |= one.paragraphs | fingerprints(finding.page.prose.text)
        self.everything = [*self._own, *practice]

    def answers(self, features: Sequence[str]) -> list[Answer]:
        """As the check would give them, less the search for translations, which learns nothing here."""
        rows = np.array([[one.lessons[0].evidence[name] for name in features] for one in self._own])
        scores = np.zeros(len(rows))
        for fold, held_out in enumerate(self._held_out):
            lessons = [
                lesson for one in self.everything if not one.paragraphs & held_out for lesson in one.lessons
            ]
            scores[self._folds == fold] = fit(lessons, features).probabilities(rows[self._folds == fold])
        rest = iter(scores.tolist())
        answers = []
        for exercise, (weighed, quiet, _) in self._attempts:
            judged = scored(weighed, [next(rest) for _ in weighed])
            suggestions = suggest(judged, quiet, exercise.request.policy)
            answers.append(Answer(exercise.request.id, "checked", suggestions=tuple(suggestions)))
        return answers
