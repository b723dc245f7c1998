"""The pages worth comparing with a draft, and the rivals that they are judged against."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import pairwise
from math import sqrt
from typing import NamedTuple

from dejawiki.draft import Draft
from dejawiki.index import Exclusions, Hit, PassageIndex, Source
from dejawiki.queries import queries_for
from dejawiki.request import Policy
from dejawiki.rules.families import same_family
from dejawiki.spans import Span
from dejawiki.titles import spellings

HITS = 8
MOST_CANDIDATES = 50
WEAKEST = 0.2
_BEHIND_THE_BEST = 0.7
_PAGES_FOR_A_BLOCK = 3
_SEARCHES = 4


class Link(NamedTuple):
    """A block that a search for one of the draft's blocks found."""

    strength: float
    block: int
    page_id: int
    span: Span
    terms: list[str]


class Candidate(NamedTuple):
    source: Source
    links: list[Link]
    """All that lead to the page; at least one is strong."""


@dataclass(frozen=True)
class Search:
    links: list[list[Link]]
    """For each of the draft's blocks, the strongest first."""
    candidates: list[Candidate]
    without: Exclusions

    @property
    def pages(self) -> set[int]:
        return {link.page_id for links in self.links for link in links}


def exclusions_for(title: str, policy: Policy, index: PassageIndex) -> Exclusions:
    titles = spellings(title)
    if len(titles) > 1 and index.titled([title]):
        titles = {title}
    talk = policy.excluded_namespaces is None
    return Exclusions(policy.excluded_namespaces or (), policy.excluded_pages, titles, talk)


def find_candidates(draft: Draft, title: str, policy: Policy, index: PassageIndex) -> Search:
    """The draft's own family is no source and no rival, so the search is repeated without it."""
    without = exclusions_for(title, policy, index)
    queries = queries_for([block.terms for block in draft.blocks], index)
    for _ in range(_SEARCHES):
        found = index.search(queries, HITS, without) if queries else []
        links = [linked(at, draft.blocks[at].terms, hits) for at, hits in enumerate(found)]
        by_page = _strong_pages(links)
        sources = index.sources(by_page) if by_page else {}
        family = [key for key, source in sources.items() if same_family(title, source.page.title, policy)]
        if not family:
            break
        without = replace(without, pages=(*without.pages, *family))
    candidates = [Candidate(sources[key], by_page[key]) for key in by_page if key in sources.keys() - family]
    return Search(links, candidates, without)


def linked(block: int, terms: list[str], hits: Iterable[Hit]) -> list[Link]:
    """Strength is the cosine of the two sets of terms plus that of their sets of adjacent pairs.

    The pairs lift a copied sentence inside a new paragraph above blocks that only share its subject.
    """
    singles, pairs = set(terms), set(pairwise(terms))
    links = []
    for page_id, span, spaced in hits:
        theirs = spaced.split(" ")
        shared = len(singles.intersection(theirs)) + len(pairs.intersection(pairwise(theirs)))
        links.append(Link(shared / sqrt(len(singles) * len(set(theirs))), block, page_id, span, theirs))
    return sorted(links, reverse=True)


def strong(links: list[Link]) -> list[Link]:
    """Of one block's links, those that are worth the cost of an alignment."""
    if not links:
        return []
    lowest = max(WEAKEST, _BEHIND_THE_BEST * links[0].strength)
    kept = [link for link in links if link.strength >= lowest]
    pages = list(dict.fromkeys(link.page_id for link in kept))[:_PAGES_FOR_A_BLOCK]
    return [link for link in links if link.page_id in pages and link.strength >= WEAKEST]


def _strong_pages(links: list[list[Link]]) -> dict[int, list[Link]]:
    by_page = defaultdict(list)
    for of_block in links:
        for link in strong(of_block):
            by_page[link.page_id].append(link)
    ranked = sorted(by_page.items(), key=lambda item: -sum(link.strength for link in item[1]))
    return dict(ranked[:MOST_CANDIDATES])
