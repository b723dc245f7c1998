"""Which pages share a job."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from dejawiki_workers.wiki.messages import Due

# A job pays once for its requests and its commit, but its first page waits for its last.
_PAGES = 25


class Batch(NamedTuple):
    page_ids: list[int]
    bulk: bool


def batches(due: Iterable[Due]) -> Iterator[Batch]:
    """People's edits first. A page that has failed runs alone, so that it takes no other down with it."""
    pages = list(dict.fromkeys(due))
    for bulk in (False, True):
        fresh = [page.page_id for page in pages if page.bulk == bulk and not page.retry]
        yield from (Batch(fresh[start : start + _PAGES], bulk) for start in range(0, len(fresh), _PAGES))
        yield from (Batch([page.page_id], bulk) for page in pages if page.bulk == bulk and page.retry)
