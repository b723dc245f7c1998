"""Learning the judgement from drafts whose sources are known."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from random import Random
from typing import NamedTuple

import numpy as np
from sklearn.ensemble import HistGradientBoostingClassifier

from dejawiki.candidates import Link, Search, find_candidates
from dejawiki.check import measured
from dejawiki.draft import Draft, added_prose
from dejawiki.findings import Finding
from dejawiki.index import PassageIndex
from dejawiki.judgement.evidence import Evidence, evidence_for
from dejawiki.judgement.judge import SHORT_PASSAGE, Quiet, Weighed
from dejawiki.judgement.rivals import links_near, rivalry_over
from dejawiki.judgement.sieve import clear_pages, link_evidence
from dejawiki.learning.trees import Trees
from dejawiki.request import Request
from dejawiki.spans import Match, overlap
from dejawiki.text.document import Floats
from dejawiki.wiki import Page, Site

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
# The extension keeps matches from this score on, so that an admin can preview a lower threshold.
_BORDERLINE = 0.2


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


class Lead(NamedTuple):
    """A link as the sieve sees it, and what came of aligning it."""

    page: Page
    clear: bool
    """Whether the page passes unsieved."""
    evidence: Evidence
    findings: list[int]
    """Their places in the attempt."""
    lessons: list[Lesson]
    """Those findings, with all their rivals."""


class Attempt(NamedTuple):
    """What the check measures for an exercise if no candidate is sieved out, with each finding's lessons."""

    weighed: list[Weighed]
    quiet: list[Quiet]
    lessons: list[list[Lesson]]
    leads: list[Lead]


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
    return Attempt(weighed, quiet, lessons, list(_leads(draft, search, weighed, quiet, lessons)))


def _leads(
    draft: Draft, search: Search, weighed: list[Weighed], quiet: list[Quiet], lessons: list[list[Lesson]]
) -> Iterator[Lead]:
    """Text that only a rule silences is a real match, and must not teach the sieve to drop its like."""
    pages = {source.page.page_id: source.page for source, _ in search.candidates}
    clear = clear_pages(search)
    ruled = [one.finding for one in quiet if one.rule != SHORT_PASSAGE]

    def led_to(link: Link, finding: Finding) -> bool:
        block = draft.blocks[link.block]
        return (
            finding.page.page.page_id == link.page_id
            and overlap(finding.draft.in_excerpt, (block.start, block.end)) > 0
            and overlap(finding.source.in_prose, link.span) > 0
        )

    for link, evidence in link_evidence(draft, search):
        if not any(led_to(link, finding) for finding in ruled):
            findings = [at for at, (finding, _) in enumerate(weighed) if led_to(link, finding)]
            yield Lead(pages[link.page_id], link.page_id in clear, evidence, findings, [lessons[at][0] for at in findings])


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


def fit_sieve(leads: Sequence[Lead], judgement: Trees) -> Trees:
    """It learns to keep what is reuse, and also whatever the judgement would not dismiss."""
    scores = iter(
        judgement.probabilities(rows_of([one for lead in leads for one in lead.lessons], judgement.features))
    )
    lessons = []
    for lead in leads:
        best = max(islice(scores, len(lead.lessons)), default=0)
        lessons.append(Lesson(lead.evidence, best >= _BORDERLINE or any(one.reuse for one in lead.lessons)))
    return fit(lessons, list(leads[0].evidence), trees=150)


def rows_of(examples: Sequence[Lesson | Lead], features: Sequence[str]) -> Floats:
    return np.array([[example.evidence[name] for name in features] for example in examples])


def fit(lessons: Sequence[Lesson], features: Sequence[str], trees: int = 300) -> Trees:
    """Boosting on the log loss, which gives calibrated probabilities."""
    classifier = HistGradientBoostingClassifier(
        learning_rate=18 / trees,
        max_iter=trees,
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
    rows = rows_of(lessons, features)
    classifier.fit(rows, [lesson.reuse for lesson in lessons], [lesson.weight for lesson in lessons])
    return Trees.export(classifier, features)
