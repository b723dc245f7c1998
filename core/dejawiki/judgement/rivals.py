"""What the other pages that a search found say about a passage.

Words that a candidate shares with the draft prove little if its rivals share them too: they are the
subject's vocabulary, or a skeleton's. Words that it alone shares prove much.
"""

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, pairwise
from typing import NamedTuple, TypeVar

from dejawiki.candidates import Link
from dejawiki.draft import Draft
from dejawiki.findings import Finding
from dejawiki.queries import Rarity
from dejawiki.text.document import Document
from dejawiki.text.terms import terms_among

T = TypeVar("T")

_MOST_BLOCKS = 12
_TWIN = 0.9
_USUAL_RARITY = 0.5
_RARE = 0.7


class Terms(NamedTuple):
    singles: set[str]
    pairs: set[tuple[str, str]]


def terms_in(text: Document) -> Terms:
    terms = terms_among(text.forms, text.language)
    return Terms(set(terms), set(pairwise(terms)))


@dataclass(frozen=True)
class Rivalry:
    draft: Terms
    source: Terms
    rivals: dict[int, Terms]
    """What each other page has of the draft's terms."""
    twins: list[int]
    """Pages that hold the source's very text. They are further sources, not rivals."""
    rarity: Rarity


def links_near(finding: Finding, draft: Draft, links: Sequence[list[Link]]) -> Iterable[Link]:
    start, end = finding.draft.in_excerpt
    first = bisect_right(draft.blocks, start, key=lambda block: block.end)
    after = bisect_left(draft.blocks, end, key=lambda block: block.start)
    return chain.from_iterable(links[first:after][:_MOST_BLOCKS])


def rivalry_over(finding: Finding, links: Iterable[Link], rarity: Rarity) -> Rivalry:
    ours, theirs = terms_in(finding.pair.draft), terms_in(finding.pair.source)
    blocks: dict[int, list[str]] = defaultdict(list)
    for link in links:
        if link.page_id != finding.page.page.page_id:
            blocks[link.page_id] += link.terms
    rivals, twins = {}, []
    for page_id, terms in blocks.items():
        pairs = set(pairwise(terms))
        if theirs.pairs and len(theirs.pairs & pairs) >= _TWIN * len(theirs.pairs):
            twins.append(page_id)
        else:
            rivals[page_id] = Terms(ours.singles.intersection(terms), ours.pairs & pairs)
    return Rivalry(ours, theirs, rivals, twins, rarity)


def _against_rivals(name: str, ours: set[T], theirs: set[T], rivals: list[set[T]]) -> dict[str, float]:
    size, shared = len(ours) or 1, ours & theirs
    held = Counter(chain.from_iterable(rivals))
    best, second, third = [*sorted(map(len, rivals), reverse=True), 0, 0, 0][:3]
    alone = len(shared - held.keys())
    rare = sum(1 / (1 + held[item]) for item in shared)
    rare_in_draft = sum(1 / (1 + count) - 1 for count in held.values()) + size
    return {
        f"{name}_best_rival": best / size,
        f"{name}_third_rival": third / size,
        f"{name}_margin": (len(shared) - best) / size,
        f"{name}_lead": (len(shared) + 1) / (second + 1),
        f"{name}_alone": alone,
        f"{name}_alone_share": alone / size,
        f"{name}_alone_of_shared": alone / (len(shared) or 1),
        f"{name}_rare_share": rare / rare_in_draft,
        f"{name}_siblings": sum(len(shared & rival) > 0.6 * len(shared) for rival in rivals),
    }


def _by_rarity(rivalry: Rivalry) -> dict[str, float]:
    weights = {term: rivalry.rarity.get(term, _USUAL_RARITY) for term in rivalry.draft.singles}

    def mass(terms: Iterable[str]) -> float:
        return sum(map(weights.__getitem__, terms))

    shared = rivalry.draft.singles & rivalry.source.singles
    whole, ours = mass(weights) or 1, mass(shared)
    best, _, third = [*sorted((mass(r.singles) for r in rivalry.rivals.values()), reverse=True), 0, 0, 0][:3]
    rare = {term for term, weight in weights.items() if weight >= _RARE}
    return {
        "rarity_shared": ours,
        "rarity_of_draft": ours / whole,
        "rarity_margin": (ours - best) / whole,
        "rarity_lead": (ours - third) / whole,
        "rarity_of_shared": ours / (len(shared) or 1) - whole / (len(weights) or 1),
        "rare_terms_shared": len(rare & shared),
        "rare_terms_new": len(rare - shared) / (len(rare) + 1),
    }


def rival_evidence(rivalry: Rivalry) -> dict[str, float]:
    ours, theirs, rivals = rivalry.draft, rivalry.source, rivalry.rivals.values()
    return {
        **_by_rarity(rivalry),
        **_against_rivals("terms", ours.singles, theirs.singles, [rival.singles for rival in rivals]),
        **_against_rivals("pairs", ours.pairs, theirs.pairs, [rival.pairs for rival in rivals]),
    }
