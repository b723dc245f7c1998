"""What the other blocks that a search found say about a passage.

Words that a candidate shares with the draft prove little if its rivals share them too, or the rest of its
own page does: they are the subject's vocabulary, or a skeleton's. Words that it alone shares prove much.
"""

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, pairwise
from typing import NamedTuple, Self

from dejawiki.candidates import Link
from dejawiki.draft import Draft
from dejawiki.findings import Finding
from dejawiki.judgement.facts import facts_in
from dejawiki.queries import USUAL_RARITY, Rarity
from dejawiki.spans import overlap
from dejawiki.text.document import Document

_MOST_BLOCKS = 12
_TWIN = 0.9
_SIBLING = 0.6


class Terms(NamedTuple):
    sequence: list[str]
    singles: set[str]
    pairs: set[tuple[str, str]]

    @classmethod
    def of(cls, terms: list[str]) -> Self:
        return cls(terms, set(terms), set(pairwise(terms)))

    def held_by(self, terms: list[str]) -> Terms:
        """What another text has of these."""
        return Terms(terms, self.singles.intersection(terms), self.pairs.intersection(pairwise(terms)))


@dataclass(frozen=True)
class Rivalry:
    draft: Terms
    source: Terms
    rivals: list[Terms]
    """What each other page has of the draft's terms."""
    elsewhere: list[Terms]
    """The same for each other block of the source's own page."""
    twins: list[int]
    """Pages that hold the source's very text. They are further sources, not rivals."""
    weights: Rarity
    """For the draft's terms."""


def links_near(finding: Finding, draft: Draft, links: Sequence[list[Link]]) -> Iterable[Link]:
    start, end = finding.draft.in_excerpt
    first = bisect_right(draft.blocks, start, key=lambda block: block.end)
    after = bisect_left(draft.blocks, end, key=lambda block: block.start)
    return chain.from_iterable(links[first : min(after, first + _MOST_BLOCKS)])


def rivalry_over(finding: Finding, links: Iterable[Link], rarity: Rarity) -> Rivalry:
    ours, theirs = Terms.of(finding.pair.draft.terms), Terms.of(finding.pair.source.terms)
    own_page, passage = finding.page.page.page_id, finding.source.in_prose
    others: dict[tuple[int, int], list[str]] = defaultdict(list)
    for link in links:
        if link.page_id != own_page:
            others[link.page_id, 0] += link.terms
        elif not overlap(link.span, passage):
            others[own_page, link.span[0]] = link.terms
    rivalry = Rivalry(ours, theirs, [], [], [], {t: rarity.get(t, USUAL_RARITY) for t in ours.singles})
    for (page_id, _), terms in others.items():
        if not _is_twin(finding.pair.source, theirs, terms):
            (rivalry.elsewhere if page_id == own_page else rivalry.rivals).append(ours.held_by(terms))
        elif page_id != own_page:
            rivalry.twins.append(page_id)
    return rivalry


def _is_twin(source: Document, theirs: Terms, terms: list[str]) -> bool:
    """A block with the source's wording is its sibling, not its twin, if it lacks one of its facts."""
    if len(theirs.pairs.intersection(pairwise(terms))) <= _TWIN * len(theirs.pairs):
        return False
    lacking = theirs.singles.difference(terms)
    return not lacking or all(map(lacking.isdisjoint, facts_in(source)))


def _against[T](name: str, ours: set[T], theirs: set[T], rivals: list[set[T]]) -> dict[str, float]:
    size, shared = len(ours) or 1, ours & theirs
    best, second, third = [*sorted(map(len, rivals), reverse=True), 0, 0, 0][:3]
    alone = len(shared.difference(*rivals))
    return {
        f"{name}_third_rival": third / size,
        f"{name}_margin": (len(shared) - best) / size,
        f"{name}_lead": (len(shared) + 1) / (second + 1),
        f"{name}_alone": alone,
        f"{name}_alone_share": alone / size,
        f"{name}_alone_of_shared": alone / (len(shared) or 1),
        f"{name}_siblings": sum(len(shared & rival) > _SIBLING * len(shared) for rival in rivals),
    }


def _by_rarity(rivalry: Rivalry) -> dict[str, float]:
    weights = rivalry.weights

    def mass(terms: Iterable[str]) -> float:
        return sum(map(weights.__getitem__, terms))

    shared = rivalry.draft.singles & rivalry.source.singles
    whole, ours = mass(weights) or 1, mass(shared)
    held = Counter(chain.from_iterable(other.singles for other in rivalry.rivals + rivalry.elsewhere))
    telling = {term: weight / (1 + held.get(term, 0)) for term, weight in weights.items()}
    told = sum(map(telling.__getitem__, shared))
    return {
        "rarity_margin": (ours - max((mass(rival.singles) for rival in rivalry.rivals), default=0)) / whole,
        "rarity_margin_in_page": (ours - max((mass(o.singles) for o in rivalry.elsewhere), default=0))
        / whole,
        "blocks_elsewhere": len(rivalry.elsewhere),
        "telling_shared": told,
        "telling_of_draft": told / (sum(telling.values()) or 1),
    }


def rival_evidence(rivalry: Rivalry) -> dict[str, float]:
    ours, theirs, others = rivalry.draft, rivalry.source, rivalry.rivals + rivalry.elsewhere
    return {
        **_by_rarity(rivalry),
        **_against("terms", ours.singles, theirs.singles, [other.singles for other in others]),
        **_against("pairs", ours.pairs, theirs.pairs, [other.pairs for other in others]),
    }
