"""Pages that may cover the same subject, offered with no claim of reuse."""

import re
from collections.abc import Collection, Iterator

from dejawiki.answer import Related
from dejawiki.candidates import LEAD, Search, lead_of, total_strength
from dejawiki.draft import Draft
from dejawiki.index import PassageIndex
from dejawiki.request import Policy
from dejawiki.rules.families import same_family
from dejawiki.titles import title_terms
from dejawiki.wiki import Page, Site

MOST_RELATED = 5
_TITLES = 8
_LIKE = 0.7
"""Only a title with more than half of the terms can be so alike, and the index returns no other."""
_SUBJECTS = 2
_OPENING_BLOCKS = 50
_MENTIONS = 2
_QUALIFIER = re.compile(r" \([^()]*\)$")


def related_pages(
    title: str,
    draft: Draft,
    search: Search,
    shown: Collection[int],
    site: Site,
    policy: Policy,
    index: PassageIndex,
) -> tuple[list[Related], set[int]]:
    """The pages, and the ids of all that were looked at for them."""
    own = _telling_terms(title, draft, site)
    seen = index.search_titles(sorted(own), _TITLES, search.without) if own else []
    alike = [page for page in seen if _alike(own, _telling_terms(page.title, draft, site))]
    redirects = {page.redirect.partition("#")[0] for page in alike if page.redirect}
    targets = index.titled(redirects) if redirects else {}
    pages = [targets.get(page.redirect.partition("#")[0]) if page.redirect else page for page in alike]
    related = {
        page.page_id: Related(page.page_id, page.title)
        for page in [*pages, *_subjects(draft, search, shown, site, index)]
        if page
        and not page.redirect
        and page.page_id not in shown
        and not search.without.hold(page)
        and not same_family(title, page.title, policy)
    }
    return list(related.values())[:MOST_RELATED], {page.page_id for page in [*seen, *targets.values()]}


def _telling_terms(title: str, draft: Draft, site: Site) -> set[str]:
    """A title's terms without its qualifier in brackets or, if it has others, its short stop words."""
    terms = set(title_terms(_QUALIFIER.sub("", title), site))
    return {term for term in terms if len(term) > 3 or term not in draft.language.stop_words} or terms


def _alike(one: set[str], other: set[str]) -> bool:
    """Titles that differ in a number name different years, versions or parts."""
    differing = one ^ other
    return 2 * len(one & other) >= _LIKE * (len(one) + len(other)) and not any(map(str.isdigit, differing))


def _subjects(
    draft: Draft, search: Search, shown: Collection[int], site: Site, index: PassageIndex
) -> Iterator[Page]:
    """The pages that the search found best, if the draft keeps coming back to the words of their title."""
    best = total_strength(links[0] for links in search.links if lead_of(links) >= LEAD)
    wanted = [page_id for page_id in list(best)[:_SUBJECTS] if page_id not in shown]
    if not wanted:
        return
    terms = [term for block in draft.blocks[:_OPENING_BLOCKS] for term in block.terms]
    for _, page in index.heads(wanted).values():
        named = _telling_terms(page.title, draft, site) if page else set()
        if page and named and min(map(terms.count, named)) >= _MENTIONS:
            yield page
