"""Why a draft was flagged, or not: for each page, the stage that decided and its figures."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from math import floor

from dejawiki.answer import Decision, Suggestion
from dejawiki.candidates import WEAKEST, Search
from dejawiki.judgement.judge import Judged, Quiet
from dejawiki.judgement.sieve import LEAST_CHANCE
from dejawiki.request import Policy
from dejawiki.suggestions import suggestion_of


def explain(
    search: Search,
    quiet: Sequence[Quiet],
    judged: Sequence[Judged],
    shown: Sequence[Suggestion],
    policy: Policy,
) -> Iterator[Decision]:
    pages = {source.page.page_id: source.page for source, _ in search.candidates}
    pages |= {passage.finding.page.page.page_id: passage.finding.page.page for passage in judged}
    if not pages and not search.unlikely:
        strongest = max((links[0].strength for links in search.links if links), default=0.0)
        yield Decision(
            "candidates", "no_candidate", figures={"strength": round(strongest, 2), "needed": WEAKEST}
        )
    suggested = {suggestion.page_id for suggestion in shown}
    for key, page in pages.items():
        passages = [passage for passage in judged if passage.finding.page.page == page]
        ruled = [one for one in quiet if one.finding.page.page == page]
        if passages:
            best = suggestion_of(passages, quiet, policy)
            figures = {"score": best.score, "threshold": policy.threshold, "words": best.words}
            reached = best.score >= policy.threshold
            outcome = "suggested" if key in suggested else "family" if reached else "below_threshold"
            yield Decision("judgement", outcome, key, page.title, figures | asdict(best.dimensions))
        elif ruled:
            longest = max(ruled, key=lambda q: q.figures["words"])
            yield Decision("rules", longest.rule, key, page.title, longest.figures)
        else:
            yield Decision("alignment", "no_passage", key, page.title)
    for page, chance in search.unlikely.items():
        if page.page_id not in pages:
            figures = {"chance": floor(100 * chance) / 100, "least_chance": LEAST_CHANCE}
            yield Decision("candidates", "unlikely", page.page_id, page.title, figures)
