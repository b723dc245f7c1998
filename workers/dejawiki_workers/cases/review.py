"""All that follows from one page's pending rows, once the page is in the index."""

from dejawiki.situations.report import Report
from dejawiki_workers.cases.archive import Archive
from dejawiki_workers.cases.opening import Opening
from dejawiki_workers.cases.settling import settle
from dejawiki_workers.wiki.messages import Assignment


def review(assignment: Assignment, archive: Archive) -> tuple[Report, ...]:
    """Cases are settled first, so that a new copy in the same rows opens its pair again."""
    page, policy = assignment.page, assignment.policy
    reports = [report for case in assignment.cases if (report := settle(case, page, policy, archive))]
    if page and not page.redirect:
        opening = Opening(page, policy, archive)
        for change in sorted(assignment.changes, key=lambda change: change.revision_id):
            reports += opening.reports(change)
    return tuple(reports)
