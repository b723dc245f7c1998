"""Learning the judgement from drafts whose sources are known."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

import numpy as np
from sklearn.ensemble import HistGradientBoostingClassifier

from dejawiki.candidates import find_candidates
from dejawiki.check import measured
from dejawiki.draft import added_prose
from dejawiki.findings import Finding
from dejawiki.index import PassageIndex
from dejawiki.judgement.evidence import Evidence, evidence_for
from dejawiki.judgement.judge import Quiet, Weighed
from dejawiki.judgement.rivals import links_near, rivalry_over
from dejawiki.learning.trees import Trees
from dejawiki.request import Request
from dejawiki.spans import Match, overlap
from dejawiki.wiki import Site

# More of these never makes reuse less likely, whatever a sample happens to show.
_RISING = (
    "word_subsequence",
    "content_word_cosine",
    "word_1gram_containment",
    "source_1gram_containment",
    "terms_shared",
    "terms_of_draft",
    "terms_of_source",
    "terms_margin",
    "terms_alone",
    "terms_alone_share",
    "telling_shared",
    "telling_of_draft",
    "rarity_margin_in_page",
    "place_kept",
    "place_kept_share",
    "unchanged_words",
    "unchanged_share_of_page",
    "longest_run",
    "pairs_shared",
    "rare_terms_shared",
    "word_2gram_containment",
    "longest_common_subsequence",
    "rarity_shared",
    "rarity_of_draft",
    "rarity_margin",
    "pairs_alone",
    "pairs_alone_share",
    "pairs_margin",
)
# The lessons are dense with heavy rewrites. Among real edits they are far rarer than copies.
_HEAVY_REWRITE = 0.25


@dataclass(frozen=True)
class Exercise:
    """A draft and, if it reuses a page, that page's title and the passage in both wikitexts."""

    request: Request
    kind: str
    source: str | None = None
    truth: Match | None = None


class Lesson(NamedTuple):
    evidence: Evidence
    reuse: bool
    weight: float = 1.0


class Attempt(NamedTuple):
    """What the check measured for an exercise, with each finding's lessons."""

    weighed: list[Weighed]
    quiet: list[Quiet]
    lessons: list[list[Lesson]]


def attempt(exercise: Exercise, index: PassageIndex, random: Random) -> Attempt:
    """Each finding is also taught with few rivals or none, as a small wiki and `compare` would see it."""
    request = exercise.request
    draft = added_prose(request.text, request.base, index.site() or Site(), request.policy)
    search = find_candidates(draft, request.title, request.policy, index)
    weighed, quiet = measured(draft, search, request.policy, index)
    lessons = []
    for finding, evidence in weighed:
        reuse = _is_reuse(finding, exercise)
        weakest = sorted(links_near(finding, draft, search.links))[: random.choice((0, 0, 1, 2))]
        alone = evidence_for(finding, rivalry_over(finding, weakest, search.rarity if weakest else {}))
        weights = _weights(evidence, reuse=reuse)
        lessons.append([Lesson(evidence, reuse, weights[0]), Lesson(alone, reuse, weights[1])])
    return Attempt(weighed, quiet, lessons)


def _weights(evidence: Evidence, *, reuse: bool) -> tuple[float, float]:
    """How much a finding teaches with its rivals, and without them."""
    same_wording = evidence["longest_run"] >= 13 or (
        evidence["word_2gram_containment"] >= 0.35 and evidence["pairs_shared"] >= 16
    )
    if reuse:
        weight = 1.0 if same_wording else _HEAVY_REWRITE
        return weight, weight / 2
    if not same_wording:
        return 1.0, 0.5
    if evidence["filled_slots"] >= 3 and evidence["filled_slots_of_changes"] >= 0.5:
        return 1.0, 0.1
    # With few facts exchanged, only its siblings tell a skeleton from a copy that was touched up.
    # Where it has none, it is a copy that the exercise's maker did not know of.
    return float(evidence["pairs_siblings"] > 0 or evidence["pairs_alone"] < 5), 0.0


def _is_reuse(finding: Finding, exercise: Exercise) -> bool:
    if exercise.truth is None or finding.page.page.title != exercise.source:
        return False
    found = (side.excerpt.prose.locate(side.in_prose) for side in (finding.draft, finding.source))
    return all(map(overlap, found, exercise.truth))


def fit(lessons: Sequence[Lesson], features: Sequence[str]) -> Trees:
    """Boosting on the log loss, which gives calibrated probabilities."""
    classifier = HistGradientBoostingClassifier(
        learning_rate=0.06,
        max_iter=300,
        max_leaf_nodes=12,
        min_samples_leaf=30,
        l2_regularization=5.0,
        max_features=0.3,
        max_bins=63,
        monotonic_cst=[int(name in _RISING) for name in features],
        early_stopping=False,
        random_state=0,
    )
    lessons = [lesson for lesson in lessons if lesson.weight]
    rows = np.array([[lesson.evidence[name] for name in features] for lesson in lessons])
    classifier.fit(rows, [lesson.reuse for lesson in lessons], [lesson.weight for lesson in lessons])
    return Trees.export(classifier, features)
