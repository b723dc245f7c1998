"""Bringing the index level with a live wiki. It opens no cases."""

import logging
import time
from collections.abc import Callable, Iterator, Sequence
from itertools import batched

from dejawiki.entries import entry_for
from dejawiki.index import Entry, PassageIndex, row_version
from dejawiki.wiki import Revision, Site
from dejawiki_workers.logs import fields
from dejawiki_workers.wiki.backend import MOST_IDS, Backend
from dejawiki_workers.wiki.client import MAXLAG

log = logging.getLogger(__name__)

type Progress = Callable[[int, int], None]
"""Told how many pages are done, and how many differ. It may raise to stop the sync."""

# Each write holds the embedded index's one writer, for which the jobs wait.
_PAGES_A_WRITE = 2 * MOST_IDS
# After this long, a replica of the wiki's database has caught up or refuses to answer.
_LAG_SECONDS = MAXLAG + 1


def sync(wiki: Backend, index: PassageIndex, progress: Progress, *, rebuild: bool = False) -> int:
    """Count the pages written or removed. A rebuild answers from the old index until the new one is full."""
    changed = 0
    known = index.site()
    newest = max((head.version for _, head in index.scan()), default=0) if known and not rebuild else 0
    wiki_now = wiki.pages([0])
    if newest > row_version(wiki_now.version):
        time.sleep(_LAG_SECONDS)
        wiki_now = wiki.pages([0])
    site = wiki_now.site
    # An index that is ahead of the wiki would refuse every write: the wiki has been restored from a backup.
    if known and (rebuild or known.language != site.language or newest > row_version(wiki_now.version)):
        with index.rebuild(site) as fresh:
            changed = _level(wiki, fresh, site, progress)
    elif known != site:
        index.set_site(site)
    # After a rebuild this catches the changes that workers wrote to the old index meanwhile.
    changed += _level(wiki, index, site, progress)
    log.info("index level with the wiki", extra=fields(changed=changed))
    return changed


def _level(wiki: Backend, index: PassageIndex, site: Site, progress: Progress) -> int:
    stale = list(_stale_pages(wiki, index, progress))
    for done in range(0, len(stale), _PAGES_A_WRITE):
        progress(done, len(stale))
        index.write(list(_entries(stale[done : done + _PAGES_A_WRITE], wiki, site)))
    progress(len(stale), len(stale))
    return len(stale)


def _stale_pages(wiki: Backend, index: PassageIndex, progress: Progress) -> Iterator[int]:
    """Those that differ, then those that the wiki no longer has. Hashes keep a large wiki small in memory."""
    indexed = {page_id: hash(head.page) for page_id, head in index.scan() if head.page}
    last = 0
    while pages := wiki.pages_after(last).pages:
        progress(0, 0)
        yield from (page.page_id for page in pages if indexed.pop(page.page_id, None) != hash(page))
        last = pages[-1].page_id
    yield from indexed


def _entries(page_ids: Sequence[int], wiki: Backend, site: Site) -> Iterator[Entry]:
    """Each page is read again with its version, so that what a worker has written since is not undone."""
    for batch in batched(page_ids, MOST_IDS, strict=False):
        listing = wiki.pages(batch)
        version = row_version(listing.version)
        texts = wiki.texts([page.revision_id for page in listing.pages])
        if missing := [key for key, text in texts.items() if text is None]:
            # If a replica merely lacked it, no later sync would notice that the page was indexed empty.
            time.sleep(_LAG_SECONDS)
            texts |= wiki.texts(missing)
        for page in listing.pages:
            yield entry_for(Revision(page, texts[page.revision_id] or ""), site, version)
        for page_id in set(batch) - {page.page_id for page in listing.pages}:
            yield Entry(page_id, version)
