"""Throwaway wikis for the language benchmarks."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from dejawiki.entries import entry_for
from dejawiki.index import PassageIndex
from dejawiki.wiki import Page, Revision, Site
from dejawiki_search.embedded import EmbeddedIndex


@contextmanager
def wiki_of(texts: Sequence[str], code: str) -> Iterator[PassageIndex]:
    """A page's id is its place among the texts, plus one."""
    site = Site(code)
    with TemporaryDirectory() as folder:
        index = EmbeddedIndex(Path(folder))
        index.set_site(site)
        revisions = (Revision(Page(at, at, f"Page {at}"), text) for at, text in enumerate(texts, 1))
        index.write(entry_for(revision, site, 1) for revision in revisions)
        yield index
