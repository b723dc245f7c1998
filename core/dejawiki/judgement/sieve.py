"""Which candidates are worth aligning, guessed from the blocks that the search found.

Most candidates share only a subject or a skeleton with the draft, and their terms already show it.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from rapidfuzz.distance import LCSseq

from dejawiki.candidates import HITS, Candidate, Link, Search
from dejawiki.draft import Draft
from dejawiki.judgement.evidence import Evidence, term_evidence
from dejawiki.judgement.model import SIEVE_FILE, probabilities
from dejawiki.judgement.rivals import Rivalry, Terms
from dejawiki.request import Policy
from dejawiki.spans import overlap
from dejawiki.translation.detection import language_of

LEAST_CHANCE = 0.05
_CLEAR_LEAD = 0.25
_LONG_BLOCK = 20
_VERBATIM_PAIRS = 7
_NAMES_ALONE = 0.6
"""No link across languages is stronger."""


def sieved(draft: Draft, search: Search, policy: Policy) -> Search:
    """A page stays if any link to it may lead to a suggestion.

    The sieve has learned to drop passages that are too short by default, so asking for those turns it off.
    """
    if policy.min_words < Policy.min_words:
        return search
    translated = {one.source.page.page_id for one in search.candidates if _across_languages(draft, one)}
    clear = clear_pages(search) - translated
    doubtful = [one for one in search.candidates if one.source.page.page_id not in clear]
    asked = [one for one in doubtful if one.source.page.page_id not in translated]
    links = list(link_evidence(draft, replace(search, candidates=asked)))
    best: dict[int, float] = defaultdict(float)
    for (link, row), chance in zip(links, probabilities(SIEVE_FILE, [row for _, row in links]), strict=True):
        best[link.page_id] = max(best[link.page_id], 1.0 if is_verbatim(link, row, search) else chance)
    unlikely = {page: best[page.page_id] for (page, _), _ in doubtful if best[page.page_id] < LEAST_CHANCE}
    likely = [one for one in search.candidates if one.source.page not in unlikely]
    return replace(search, candidates=likely, unlikely=unlikely)


def _across_languages(draft: Draft, candidate: Candidate) -> bool:
    """A foreign paragraph shares names with pages on its subject, which the translation search judges."""
    own = draft.language

    def across(link: Link) -> bool:
        start, end, terms = draft.blocks[link.block]
        return (
            language_of(draft.excerpt.text[start:end], own) not in (own.code, None)
            and language_of(candidate.source.prose.text[slice(*link.span)], own) == own.code
            and max(map(len, _runs(terms, set(pairwise(link.terms))))) < _VERBATIM_PAIRS
        )

    return all(link.strength < _NAMES_ALONE for link in candidate.links) and all(map(across, candidate.links))


def clear_pages(search: Search) -> set[int]:
    """Those so far ahead of all else in a long block that they need no sieve."""
    return {
        first.page_id
        for first, second, *_ in (links for links in search.links if len(links) > 1)
        if first.strength - second.strength >= _CLEAR_LEAD and len(first.terms) >= _LONG_BLOCK
    }


def is_verbatim(link: Link, evidence: Evidence, search: Search) -> bool:
    """Only the aligned text tells a sentence that a few pages have copied from a skeleton's.

    It is plainly a skeleton's if every hit has it, and both the draft and the page fill it in their own way.
    """
    if evidence["longest_run"] < _VERBATIM_PAIRS:
        return False
    in_every_hit = evidence["pairs_siblings"] >= HITS - 1 and evidence["pairs_alone"] < _VERBATIM_PAIRS
    repeated = sum(other.terms == link.terms for other in search.links[link.block]) > 1
    return not in_every_hit or evidence["pairs_of_draft"] == 1 or repeated


def link_evidence(draft: Draft, search: Search) -> Iterator[tuple[Link, Evidence]]:
    by_block = defaultdict(list)
    for candidate in search.candidates:
        for link in candidate.links:
            by_block[link.block].append(link)
    for block, links in by_block.items():
        ours = Terms.of(draft.blocks[block].terms)
        weights = {term: search.rarity[term] for term in ours.singles}
        found = [(other, ours.held_by(other.terms)) for other in search.links[block]]
        for link in links:
            rivals = [held for other, held in found if other.page_id != link.page_id]
            elsewhere = [
                held
                for other, held in found
                if other.page_id == link.page_id and not overlap(other.span, link.span)
            ]
            rivalry = Rivalry(ours, Terms.of(link.terms), rivals, elsewhere, [], weights)
            yield link, {"strength": link.strength, **term_evidence(rivalry), **_order(rivalry)}


def _runs(terms: list[str], pairs: set[tuple[str, str]]) -> list[bytes]:
    """A byte for each pair of neighbours that the other text has too, parted wherever it lacks one."""
    return bytes(map(pairs.__contains__, pairwise(terms))).split(b"\0")


def _order(rivalry: Rivalry) -> Evidence:
    ours, theirs = rivalry.draft, rivalry.source
    in_order = LCSseq.similarity(ours.sequence, theirs.sequence)
    runs = _runs(ours.sequence, theirs.pairs)
    return {
        "draft_terms": len(ours.sequence),
        "source_terms": len(theirs.sequence),
        "terms_in_order": in_order,
        "terms_in_order_of_shared": in_order / (len(ours.singles & theirs.singles) + 1),
        "longest_run": max(map(len, runs)),
        "runs": len(runs) - runs.count(b""),
    }
