"""The pages worth comparing with a draft, and the rivals that they are judged against."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import chain, pairwise
from math import sqrt
from typing import NamedTuple

from rapidfuzz.distance import LCSseq

from dejawiki.draft import Draft
from dejawiki.index import Exclusions, Head, Hit, PassageIndex, Source
from dejawiki.queries import Rarity, Vocabulary
from dejawiki.request import Policy
from dejawiki.rules.families import family_head, same_family
from dejawiki.spans import Span
from dejawiki.titles import spellings
from dejawiki.wiki import Page

HITS = 8
MOST_CANDIDATES = 50
WEAKEST = 0.15
LEAD = 0.065
_CROWD = 3
_BEHIND_THE_BEST = 0.4
_ORDERLY_LEAD = 0.3
_FRONT = 2
_CLOSE = 0.1
_COPIED_PAIRS = 7
_COPIED_SHARE = 0.5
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


@dataclass(frozen=True)
class Search:
    """By default, none at all."""

    links: list[list[Link]] = field(default_factory=list)
    """For each of the draft's blocks, the strongest first."""
    candidates: list[Candidate] = field(default_factory=list)
    without: Exclusions = field(default_factory=Exclusions)
    rarity: Rarity = field(default_factory=dict)
    kin: list[list[Link]] = field(default_factory=list)
    """Like `links`, to the pages of the draft's own family."""
    unlikely: dict[Page, float] = field(default_factory=dict)
    """The candidates that the sieve dropped, with their chances."""

    @property
    def pages(self) -> set[int]:
        return {link.page_id for links in self.links + self.kin for link in links}


def exclusions_for(title: str, policy: Policy, index: PassageIndex) -> Exclusions:
    titles = spellings(title)
    if len(titles) > 1 and index.titled([title]):
        titles = {title}
    talk = policy.excluded_namespaces is None
    return Exclusions(policy.excluded_namespaces or (), policy.excluded_pages, titles, talk)


def find_candidates(draft: Draft, title: str, policy: Policy, index: PassageIndex) -> Search:
    """Relatives are neither sources nor rivals, so a search that finds any is repeated without them."""
    without = exclusions_for(title, policy, index)
    vocabulary = Vocabulary((block.terms for block in draft.blocks), index)
    queries = {at: vocabulary.query(block.terms) for at, block in enumerate(draft.blocks)}
    rarity = vocabulary.rarity
    links: list[list[Link]] = [[] for _ in queries]
    kin: list[list[Link]] = [[] for _ in queries]
    heads: dict[int, Head] = {}
    for attempt in range(1, _SEARCHES + 1):
        found = index.search(list(queries.values()), HITS, without) if queries else []
        for at, hits in zip(queries, found, strict=True):
            links[at] = linked(at, draft.blocks[at].terms, hits, rarity)
        by_page = _strong_pages(links, draft)
        sources = index.sources(by_page) if by_page else {}
        family = {key for key, (page, _) in sources.items() if same_family(title, page.title, policy)}
        subpages = any(family_head(page.title) != page.title for page, _ in sources.values())
        if attempt == _SEARCHES or not (family or subpages):
            break
        strength = total_strength(chain.from_iterable(links))
        heads |= index.heads(strength.keys() - heads.keys())
        own, spare = _relatives(strength, heads, title, policy)
        if not (relatives := own | spare):
            break
        for known, new in zip(kin, links, strict=True):
            known += (link for link in new if link.page_id in own)
        queries = {
            at: vocabulary.query(draft.blocks[at].terms)
            for at, new in enumerate(links)
            if any(link.page_id in relatives for link in new)
        }
        without = replace(without, pages=(*without.pages, *relatives))
    candidates = [Candidate(sources[key], by_page[key]) for key in by_page if key in sources.keys() - family]
    return Search(links, candidates, without, rarity, kin)


def _relatives(
    strength: dict[int, float], heads: dict[int, Head], title: str, policy: Policy
) -> tuple[set[int], set[int]]:
    """The pages of the draft's own family, and all but the strongest of each family of language subpages."""
    pages = [head.page for key, head in heads.items() if head.page and key in strength]
    pages.sort(key=lambda page: (-round(strength[page.page_id], 2), page.title))
    spokesman = {family_head(page.title): page for page in reversed(pages)}
    return (
        {page.page_id for page in pages if same_family(title, page.title, policy)},
        {page.page_id for page in pages if spokesman[family_head(page.title)] != page},
    )


def total_strength(links: Iterable[Link]) -> dict[int, float]:
    """By page, the strongest first."""
    totals: dict[int, float] = defaultdict(float)
    for link in links:
        totals[link.page_id] += link.strength
    return dict(sorted(totals.items(), key=lambda item: -item[1]))


def linked(block: int, terms: list[str], hits: Iterable[Hit], rarity: Rarity) -> list[Link]:
    """Strength is the cosine of the two sets of terms, with the rare ones weighing more."""
    ours = set(terms)
    scale = sqrt(len(ours)) / sum(map(rarity.__getitem__, ours))
    links = []
    for page_id, span, spaced in hits:
        theirs = spaced.split(" ")
        distinct = set(theirs)
        shared = sum(map(rarity.__getitem__, ours & distinct))
        links.append(Link(shared * scale / sqrt(len(distinct)), block, page_id, span, theirs))
    return sorted(links, reverse=True)


def lead_of(links: list[Link]) -> float:
    """How far a block's best link stands out from the crowd that shares only its subject or skeleton."""
    best_of_page = {link.page_id: link.strength for link in reversed(links)}
    strengths = sorted(best_of_page.values(), reverse=True)
    return strengths[0] - (strengths[_CROWD] if len(strengths) > _CROWD else 0) if links else 0.0


def _strong(links: list[Link], terms: list[str]) -> list[Link]:
    """Of one block's links, those that are worth the cost of an alignment."""
    if not links or links[0].strength < WEAKEST:
        return []
    best, lead = links[0].strength, lead_of(links)
    crowd = best - lead
    lowest = max(crowd + LEAD, best - _BEHIND_THE_BEST * lead)
    pairs = set(pairwise(terms))
    unexplained = pairs.difference(pairwise(links[0].terms))
    enough = min(_COPIED_PAIRS, len(pairs) * _COPIED_SHARE)

    def copied(link: Link) -> bool:
        """A sentence copied into a new paragraph, or onto many pages, need not stand out."""
        wanted = pairs if link.strength >= best - _CLOSE else unexplained
        return len(wanted.intersection(pairwise(link.terms))) >= enough

    def orderly(link: Link) -> bool:
        """In a large wiki the crowd stands closer, but only a rewrite keeps the order of the words."""
        return (link.strength - crowd) * LCSseq.similarity(terms, link.terms) >= _ORDERLY_LEAD

    front = _FRONT if lead < 2 * LEAD else 0
    kept = [
        link
        for rank, link in enumerate(links)
        if link.strength >= WEAKEST
        and (link.strength >= lowest or (rank < front and orderly(link)) or copied(link))
    ]
    pages = list(dict.fromkeys(link.page_id for link in kept))[:_PAGES_FOR_A_BLOCK]
    return [link for link in kept if link.page_id in pages]


def _strong_pages(links: list[list[Link]], draft: Draft) -> dict[int, list[Link]]:
    by_page = defaultdict(list)
    for of_block, block in zip(links, draft.blocks, strict=True):
        for link in _strong(of_block, block.terms):
            by_page[link.page_id].append(link)
    ranked = sorted(by_page.items(), key=lambda item: -sum(link.strength for link in item[1]))
    return dict(ranked[:MOST_CANDIDATES])
