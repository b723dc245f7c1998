"""The one job: lease pages, index them, check what was added, and post the outcome."""

import logging
from collections.abc import Sequence

from dejawiki.entries import entry_for
from dejawiki.errors import InputError, UnavailableError
from dejawiki.index import Entry, PassageIndex, row_version
from dejawiki.wiki import Revision
from dejawiki_workers import metrics
from dejawiki_workers.cases.archive import Archive
from dejawiki_workers.cases.review import review
from dejawiki_workers.logs import describe, fields
from dejawiki_workers.wiki.backend import Backend
from dejawiki_workers.wiki.messages import Assignment, Lease, Outcome

log = logging.getLogger(__name__)


def run_job(page_ids: Sequence[int], wiki: Backend, index: PassageIndex) -> list[int]:
    """Running it twice, late or for pages with nothing pending changes nothing.

    Gives the pages that changed again while it ran, whose own events found them leased.
    """
    site = index.site()
    if site is None:
        raise UnavailableError("There is no index yet. `dejawiki serve` or `dejawiki sync` makes it.")
    lease = wiki.lease(page_ids)
    if not lease.assignments:
        return []
    with metrics.JOB_SECONDS.time():
        texts = dict(lease.texts)
        outcomes = _handle(
            lease, {task.page_id: Archive(wiki, index, site, texts) for task in lease.assignments}, index
        )
        try:
            again = wiki.finish(lease, outcomes)
        except InputError as error:
            outcomes = [_failure(outcome.page_id, error) for outcome in outcomes]
            again = wiki.finish(lease, outcomes)
    for outcome in outcomes:
        _record(outcome)
    return again


def _handle(lease: Lease, archives: dict[int, Archive], index: PassageIndex) -> list[Outcome]:
    """Every page is searchable before any is checked. One page's failure does not hold up the others."""
    outcomes: dict[int, Outcome] = {}
    entries = []
    for task in lease.assignments:
        try:
            entries.append(_entry(task, archives[task.page_id], row_version(lease.version)))
        except Exception as error:
            outcomes[task.page_id] = _failure(task.page_id, error)
    try:
        index.write(entries)
    except Exception as error:
        return [_failure(task.page_id, error) for task in lease.assignments]
    for task in lease.assignments:
        archive = archives.pop(task.page_id)
        try:
            if task.page_id not in outcomes:
                outcomes[task.page_id] = Outcome(task.page_id, review(task, archive))
        except Exception as error:
            outcomes[task.page_id] = _failure(task.page_id, error)
    return list(outcomes.values())


def _entry(task: Assignment, archive: Archive, version: int) -> Entry:
    if not task.page:
        return Entry(task.page_id, version)
    return entry_for(Revision(task.page, archive.text(task.page.revision_id) or ""), archive.site, version)


def _failure(page_id: int, error: Exception) -> Outcome:
    return Outcome(page_id, error=describe(error), outage=isinstance(error, UnavailableError))


def _record(outcome: Outcome) -> None:
    metrics.PAGES.labels("postponed" if outcome.outage else "failed" if outcome.error else "done").inc()
    if outcome.error:
        log.warning("page failed", extra=fields(page_id=outcome.page_id, error=outcome.error))
    else:
        findings = sum(len(report.findings) for report in outcome.reports)
        log.info("page done", extra=fields(page_id=outcome.page_id, findings=findings))
