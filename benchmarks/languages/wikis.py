"""Throwaway wikis for benchmarks and tests."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from dejawiki.entries import entry_for
from dejawiki.index import Entry, PassageIndex
from dejawiki.prose.lines import redirect_target
from dejawiki.wiki import Page, Revision, Site
from dejawiki_search.embedded import EmbeddedIndex


def filled(index: PassageIndex, pages: Mapping[str, str], site: Site, timestamp: str = "") -> PassageIndex:
    """`pages` gives each title's wikitext. Page ids count from 1, and revision ids from 101."""

    def entry(number: int, title: str) -> Entry:
        namespace = dict(site.namespaces).get(title.partition(":")[0], 0)
        page = Page(number, 100 + number, title, namespace, timestamp, redirect_target(pages[title]))
        return entry_for(Revision(page, pages[title]), site, 1)

    index.set_site(site)
    index.write(entry(number, title) for number, title in enumerate(pages, 1))
    return index


@contextmanager
def wiki_of(texts: Sequence[str], code: str) -> Iterator[PassageIndex]:
    """A page's id is its place among the texts, plus one."""
    pages = {f"Page {number}": text for number, text in enumerate(texts, 1)}
    with TemporaryDirectory() as folder:
        yield filled(EmbeddedIndex(Path(folder)), pages, Site(code))
