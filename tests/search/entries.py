"""Small entries whose blocks are given as their terms."""

from dejawiki.index import Entry, Exclusions
from dejawiki.prose.model import Prose
from dejawiki.wiki import Page, Site

SITE = Site("de", (("Datei", 6), ("Kategorie", 14)))


def entry(page_id, version, *blocks, title=None, namespace=0, redirect=None):
    title = title or f"Page {page_id}"
    page = Page(page_id, version % 1000, title, namespace, "2024-05-01T12:00:00Z", redirect)
    prose = Prose("\n".join(blocks), bytes(len(blocks)), [0], [5], [(0, "Früher")])
    cut = tuple((10 * at, 10 * at + 9, terms) for at, terms in enumerate(blocks))
    return Entry(page_id, version, page, prose.pack(), title.lower(), cut)


def found(index, *terms, limit=100, **without):
    """The terms of the blocks that a search finds, best first."""
    return [hit.terms for hit in index.search([terms], limit, Exclusions(**without))[0]]


def pages_found(index, *terms, limit=100, **without):
    return sorted(hit.page_id for hit in index.search([terms], limit, Exclusions(**without))[0])
