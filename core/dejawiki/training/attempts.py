"""The check run on drafts whose sources are known, and what each of its findings teaches."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from dejawiki.candidates import Link, Search, find_candidates
from dejawiki.check import measured
from dejawiki.draft import Draft, added_prose
from dejawiki.findings import Finding
from dejawiki.index import PassageIndex
from dejawiki.judgement.evidence import Evidence, evidence_for
from dejawiki.judgement.judge import SHORT_PASSAGE, Quiet, Weighed
from dejawiki.judgement.rivals import links_near, rivalry_over
from dejawiki.judgement.sieve import clear_pages, is_verbatim, link_evidence
from dejawiki.request import Request
from dejawiki.spans import Match, overlap
from dejawiki.wiki import Page, Site

# The lessons are dense with heavy rewrites. Among real edits they are far rarer than copies.
_HEAVY_REWRITE = 0.35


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
            yield Lead(
                pages[link.page_id],
                link.page_id in clear or is_verbatim(link, evidence, search),
                evidence,
                findings,
                [lessons[at][0] for at in findings],
            )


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
    return all(map(overlap, found, exercise.truth, strict=True))
