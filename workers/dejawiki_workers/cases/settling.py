"""What a change to one of its pages does to a case that waits for a moderator."""

from collections.abc import Sequence
from dataclasses import replace

from dejawiki.answer import Passage
from dejawiki.compare import compare
from dejawiki.prose.extract import extract_prose
from dejawiki.request import Policy
from dejawiki.situations.disagreements import disagreements_in
from dejawiki.situations.report import Report, Revised, Settled
from dejawiki.situations.reuse import MOVES, Reuse
from dejawiki.wiki import Page
from dejawiki_workers.cases.archive import Archive
from dejawiki_workers.cases.opening import Opening
from dejawiki_workers.wiki.messages import Case


def settle(case: Case, changed: Page | None, policy: Policy, archive: Archive) -> Report | None:
    """`changed` is the page whose turn it is, or None if it has been deleted."""
    if changed and _is_untouched_origin(case, changed, archive):
        return None
    pinned = (case.page_id, case.revision_id), (case.source_id, case.source_revision_id)
    reuse = archive.reuse(*pinned, case.passages)
    if not reuse:
        return Report(case.page_id, settled=(Settled(case.case_id, "deleted"),))
    if ending := reuse.ending:
        # A case holds the worst of what its pages share, and a lesser copy may have been left behind.
        rest = Opening(reuse.copy.history.page, policy, archive).in_whole_page(
            reuse.origin.history.page.page_id
        )
        report = next((found.report() for found in rest), Report(case.page_id))
        return replace(report, settled=(Settled(case.case_id, ending),), backlog=case.backlog)
    if reuse.is_credited:
        return Report(case.page_id, settled=(Settled(case.case_id, "credited"),))

    is_renamed = reuse.is_moved != (case.situation in MOVES)
    situation = reuse.situation(translated=False) if is_renamed else case.situation
    disagreements = disagreements_in(_present_passages(case, reuse, policy, archive))
    if (situation, disagreements) == (case.situation, case.disagreements):
        return None
    return Report(case.page_id, revised=(Revised(case.case_id, situation, disagreements),))


def _is_untouched_origin(case: Case, page: Page, archive: Archive) -> bool:
    """Spares a much-copied page the reading of every copy's history at each of its edits."""
    return (
        (page.page_id, case.first) == (case.source_id, "source")
        and case.situation not in MOVES
        and not case.disagreements
        and _has_verbatim(page, [passage.source_text for passage in case.passages], archive)
    )


def _has_verbatim(page: Page, passages: Sequence[str], archive: Archive) -> bool:
    prose = extract_prose(archive.text(page.revision_id) or "", archive.site).text
    return not page.redirect and all(line in prose for passage in passages for line in passage.split("\n"))


def _present_passages(case: Case, reuse: Reuse, policy: Policy, archive: Archive) -> Sequence[Passage]:
    """None once the text has been moved, since only one page has it."""
    page, source = reuse.page.history.page, reuse.source.history.page
    if reuse.is_moved:
        return ()
    if _has_verbatim(page, [passage.draft_text for passage in case.passages], archive) and _has_verbatim(
        source, [passage.source_text for passage in case.passages], archive
    ):
        return case.passages
    texts = archive.text(page.revision_id) or "", archive.text(source.revision_id) or ""
    return compare(*texts, archive.site, policy).passages
