"""Findings through the rules, then the model."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from dejawiki.answer import Dimensions
from dejawiki.candidates import Link, Search
from dejawiki.draft import Draft
from dejawiki.findings import Finding
from dejawiki.judgement.evidence import Evidence, evidence_for
from dejawiki.judgement.model import MODEL_FILE, probabilities
from dejawiki.judgement.rivals import links_near, rival_evidence, rivalry_over
from dejawiki.request import Policy
from dejawiki.rules.boilerplate import HOLDERS, SourceReader, holders_of
from dejawiki.rules.lists import is_name_list
from dejawiki.rules.quotations import is_shared_quote

SHORT_PASSAGE = "short_passage"
SHARED_QUOTE = "shared_quote"


class Weighed(NamedTuple):
    finding: Finding
    evidence: Evidence


class Quiet(NamedTuple):
    """A finding that a rule spoke against."""

    finding: Finding
    rule: str
    figures: dict[str, float]


@dataclass(frozen=True)
class Judged:
    finding: Finding
    score: float
    dimensions: Dimensions
    likeness: float
    """The share of words that stand in the same order on both sides."""
    translated: tuple[tuple[int, int], ...] | None = None
    """For a translation, which word of the draft renders which word of the source."""


def weigh(
    findings: Iterable[Finding], draft: Draft, search: Search, policy: Policy, sources: SourceReader
) -> tuple[list[Weighed], list[Quiet]]:
    """The cheap rules go first, so that only what they leave is measured."""
    weighed, quiet = [], []
    for finding in findings:
        figures: dict[str, float] = {"words": len(finding.draft.words)}
        if figures["words"] < policy.min_words:
            quiet.append(Quiet(finding, SHORT_PASSAGE, figures | {"min_words": policy.min_words}))
        elif is_name_list(finding.draft.words.text):
            quiet.append(Quiet(finding, "list", figures))
        elif is_shared_quote(finding):
            quiet.append(Quiet(finding, SHARED_QUOTE, figures))
        elif _inherited(finding, list(links_near(finding, draft, search.kin))):
            quiet.append(Quiet(finding, "family", figures))
        else:
            rivalry = rivalry_over(finding, links_near(finding, draft, search.links), search.rarity)
            if (pages := holders_of(finding, rivalry.twins, sources)) >= HOLDERS:
                quiet.append(Quiet(finding, "boilerplate", figures | {"pages": pages}))
            else:
                weighed.append(Weighed(finding, evidence_for(finding, rivalry)))
    return weighed, quiet


def _inherited(finding: Finding, kin: list[Link]) -> bool:
    """Whether the draft's own family has most of the passage too, which makes it part of their skeleton."""
    if not kin:
        return False
    rivalry = rivalry_over(finding, kin, {})
    return bool(rivalry.twins or rival_evidence(rivalry)["pairs_siblings"])


def dimensions_of(evidence: Evidence) -> Dimensions:
    def mean(*names: str) -> float:
        return fmean([max(0.0, evidence[name]) for name in names])

    return Dimensions(
        content=mean("word_subsequence", "content_word_cosine"),
        structure=mean("stopword_3gram_containment", "word_pair_order", "word_pair_distance"),
        style=mean("function_word_frequencies", "type_token_ratio", "token_ratio"),
    )


def judge(weighed: Sequence[Weighed]) -> list[Judged]:
    return scored(weighed, probabilities(MODEL_FILE, [evidence for _, evidence in weighed]))


def scored(weighed: Sequence[Weighed], scores: Sequence[float]) -> list[Judged]:
    return [
        Judged(finding, score, dimensions_of(evidence), evidence["word_subsequence"])
        for (finding, evidence), score in zip(weighed, scores, strict=True)
    ]
