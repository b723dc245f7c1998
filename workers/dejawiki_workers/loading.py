"""A dump's pages into the index."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain

from dejawiki.entries import entry_for
from dejawiki.errors import DejaWikiError, InputError
from dejawiki.index import Entry, PassageIndex, dump_version
from dejawiki.wiki import Revision, Site
from dejawiki_workers.dumps import Dump
from dejawiki_workers.pool import in_processes

_BATCH_CHARACTERS = 500_000
_BATCH_PAGES = 1000


@dataclass
class Loaded:
    read: int = 0
    stored: int = 0


def load_dump(
    dump: Dump, index: PassageIndex, on_progress: Callable[[Loaded], None] = lambda _: None
) -> Loaded:
    """Pages that the index already has at this revision or a later one are not even parsed.

    The first dump sets the index's language, since terms made in two would not find each other.
    """
    known = index.site()
    site = known or dump.site
    if not known:
        index.set_site(site)
    other_wiki = dump.site.name != site.name != ""
    loaded = Loaded()

    def changed() -> Iterator[list[Revision]]:
        for batch in _batches(dump.newest()):
            loaded.read += len(batch)
            on_progress(loaded)
            # A new index has no page to ask about, and the write compares versions in any case.
            if fresh := _fresh(batch, index, other_wiki=other_wiki) if known else batch:
                yield fresh

    make_entries = partial(_entries, replace(dump.site, language=site.language))
    with closing(in_processes(make_entries, changed())) as entries:
        loaded.stored = index.write(chain.from_iterable(entries))
    return loaded


def _batches(revisions: Iterable[Revision]) -> Iterator[list[Revision]]:
    batch: list[Revision] = []
    size = 0
    try:
        for revision in revisions:
            batch.append(revision)
            size += len(revision.text)
            if size >= _BATCH_CHARACTERS or len(batch) >= _BATCH_PAGES:
                yield batch
                batch, size = [], 0
    except DejaWikiError:
        yield batch  # The pages before the cut in a dump are whole.
        raise
    yield batch


def _fresh(batch: list[Revision], index: PassageIndex, *, other_wiki: bool) -> list[Revision]:
    heads = index.heads([revision.page.page_id for revision in batch])
    fresh = []
    for revision in batch:
        page, head = revision.page, heads.get(revision.page.page_id)
        if other_wiki and head and head.page and head.page.title != page.title:
            raise InputError(
                f"This dump is of another wiki: its page {page.page_id} is {page.title!r}, and the index has "
                f"{head.page.title!r} under that id. Give each wiki its own index, with --data or --index."
            )
        if head is None or head.version < dump_version(page.revision_id):
            fresh.append(revision)
    return fresh


def _entries(site: Site, revisions: list[Revision]) -> list[Entry]:
    return [entry_for(revision, site, dump_version(revision.page.revision_id)) for revision in revisions]
