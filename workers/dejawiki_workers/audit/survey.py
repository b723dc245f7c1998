"""Checks every indexed page against the rest, on all cores."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import lru_cache, partial
from hashlib import blake2b
from importlib.metadata import version
from typing import Any

import msgspec

from dejawiki.answer import Answer
from dejawiki.candidates import exclusions_for
from dejawiki.check import check_page
from dejawiki.errors import DejaWikiError
from dejawiki.index import FORMAT, PassageIndex, Source
from dejawiki.request import Policy
from dejawiki.wiki import Page
from dejawiki_workers.audit.journal import Journal
from dejawiki_workers.pool import in_processes

_BATCH = 20


@dataclass(frozen=True)
class IndexPlace:
    """How another process opens the same index: by `opener(settings)`."""

    opener: Callable[[Any], PassageIndex]
    settings: Hashable


@lru_cache(maxsize=1)
def _open(place: IndexPlace) -> PassageIndex:
    return place.opener(place.settings)


def survey(place: IndexPlace, policy: Policy, journal: Journal) -> Iterator[tuple[int, int]]:
    """Brings the journal to its end. On the way it gives how many pages are done, and of how many."""
    index = _open(place)
    terms = _digest((version("dejawiki"), FORMAT, index.site(), policy)).hex()
    if journal.note("terms") != terms:
        journal.start_afresh(terms=terms)
    without = exclusions_for("", policy, index)
    stamps = {
        page_id: _digest(head)
        for page_id, head in index.scan()
        if head.page and not head.page.redirect and not without.hold(head.page)
    }
    waiting = journal.plan(stamps)
    done = len(stamps) - len(waiting)
    yield done, len(stamps)

    batches = [waiting[at : at + _BATCH] for at in range(0, len(waiting), _BATCH)]
    with closing(in_processes(partial(_check_batch, place, policy), batches)) as checked:
        for page_ids, answers in checked:
            journal.record(page_ids, answers)
            done += len(page_ids)
            yield done, len(stamps)


def _digest(value: object) -> bytes:
    return blake2b(msgspec.msgpack.encode(value), digest_size=8).digest()


def _check_batch(
    place: IndexPlace, policy: Policy, page_ids: list[int]
) -> tuple[list[int], list[tuple[Page, Answer]]]:
    index = _open(place)
    return page_ids, [(page.page, _check(page, policy, index)) for page in index.sources(page_ids).values()]


def _check(page: Source, policy: Policy, index: PassageIndex) -> Answer:
    """A page that breaks the check is named in the report. Otherwise no rerun would ever get past it."""
    try:
        return check_page(page, policy, index)
    except DejaWikiError:
        raise
    except Exception as error:
        return Answer(page.page.page_id, "failed", f"The check failed with {error!r}.")
