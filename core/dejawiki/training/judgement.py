"""Learning the judgement from drafts whose sources are known."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import log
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
_VERBATIM = 0.8
# The lessons are dense with reuse. Among real edits its odds are taken to be this much lower.
_RARER = 0.5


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
        # Only rivals can tell a skeleton's unchanged sentence from a copied one. Where it has none,
        # it is a copy that the exercise's maker did not know of, and teaches nothing.
        doubtful = not reuse and evidence["word_4gram_containment"] >= _VERBATIM
        taught = [Lesson(evidence, reuse, float(not doubtful or evidence["pairs_siblings"] > 0))]
        if not doubtful:
            weakest = sorted(links_near(finding, draft, search.links))[: random.choice((0, 0, 1, 2))]
            alone = rivalry_over(finding, weakest, search.rarity if weakest else {})
            taught.append(Lesson(evidence_for(finding, alone), reuse, 0.5))
        lessons.append(taught)
    return Attempt(weighed, quiet, lessons)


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
    rows = np.array([[lesson.evidence[name] for name in features] for lesson in lessons])
    classifier.fit(rows, [lesson.reuse for lesson in lessons], [lesson.weight for lesson in lessons])
    trees = Trees.export(classifier, features)
    return replace(trees, baseline=trees.baseline + log(_RARER))
