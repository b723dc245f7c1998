"""Why a draft was flagged, or not: for each page, the stage that decided and its figures."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict

from dejawiki.answer import Decision, Suggestion
from dejawiki.candidates import WEAKEST, Search
from dejawiki.judgement.judge import Judged, Quiet
from dejawiki.request import Policy


def explain(
    search: Search,
    quiet: Sequence[Quiet],
    judged: Sequence[Judged],
    shown: Sequence[Suggestion],
    policy: Policy,
) -> Iterator[Decision]:
    pages = {source.page.page_id: source.page for source, _ in search.candidates}
    pages |= {passage.finding.page.page.page_id: passage.finding.page.page for passage in judged}
    if not pages:
        strongest = max((links[0].strength for links in search.links if links), default=0.0)
        yield Decision(
            "candidates", "no_candidate", figures={"strength": round(strongest, 2), "needed": WEAKEST}
        )
    scores = {suggestion.page_id: suggestion.score for suggestion in shown}
    for key, page in pages.items():
        best = max((j for j in judged if j.finding.page.page == page), key=lambda j: j.score, default=None)
        ruled = [q for q in quiet if q.finding.page.page == page]
        if best:
            figures = {"score": scores.get(key, best.score), "threshold": policy.threshold}
            figures |= {"words": len(best.finding.draft.words), **asdict(best.dimensions)}
            reached = figures["score"] >= policy.threshold
            outcome = "suggested" if key in scores else "family" if reached else "below_threshold"
            yield Decision(
                "judgement", outcome, key, page.title, {k: round(v, 2) for k, v in figures.items()}
            )
        elif ruled:
            longest = max(ruled, key=lambda q: q.figures["words"])
            yield Decision("rules", longest.rule, key, page.title, longest.figures)
        else:
            yield Decision("alignment", "no_passage", key, page.title)
