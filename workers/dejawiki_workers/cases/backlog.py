"""Sending what an audit found to the wiki's backlog."""

from collections.abc import Iterable

from dejawiki.answer import Suggestion
from dejawiki.index import PassageIndex
from dejawiki.wiki import Page, Site
from dejawiki_workers.cases.archive import Archive
from dejawiki_workers.cases.opening import found_in
from dejawiki_workers.wiki.backend import Backend


def post_backlog(pairs: Iterable[tuple[Page, Suggestion]], wiki: Backend, index: PassageIndex) -> int:
    """Post each page's suggestion with what the wiki's history says of it, and count those posted.

    A pair is left out if the wiki lacks its revisions, or its pages no longer share the text.
    """
    site = index.site() or Site()
    posted = 0
    for page, suggestion in pairs:
        found = found_in(page.page_id, page.revision_id, suggestion, Archive(wiki, index, site))
        if found:
            wiki.add_to_backlog([found.report()])
            posted += 1
    return posted
