"""The findings that a change to a page gives."""

import logging
from collections.abc import Iterator
from dataclasses import dataclass

from dejawiki.answer import Suggestion
from dejawiki.check import check
from dejawiki.errors import InputError
from dejawiki.request import Policy, Request
from dejawiki.situations.disagreements import disagreements_in
from dejawiki.situations.report import CaseFinding, Excuse, Report
from dejawiki.situations.reuse import Reuse
from dejawiki.spans import total_length
from dejawiki.wiki import Page
from dejawiki_workers.cases.archive import Archive
from dejawiki_workers.cases.cuts import cut_sources
from dejawiki_workers.logs import fields
from dejawiki_workers.wiki.messages import Change

log = logging.getLogger(__name__)

_SAME_TEXT = 0.8


@dataclass(frozen=True)
class Found:
    """A suggestion whose text is still there, or was moved, with what the histories say of it."""

    suggestion: Suggestion
    reuse: Reuse

    def report(self, excuse: Excuse | None = None) -> Report:
        """`excuse` counts where the histories give none."""
        suggestion, reuse = self.suggestion, self.reuse
        finding = CaseFinding(
            reuse.page.revision_id,
            suggestion,
            reuse.first,
            reuse.situation(translated=suggestion.kind == "translation"),
            reuse.excuse or excuse,
            disagreements_in(suggestion.passages),
        )
        return Report(reuse.page.history.page.page_id, (finding,))


def found_in(page_id: int, revision_id: int, suggestion: Suggestion, archive: Archive) -> Found | None:
    source = suggestion.page_id, suggestion.revision_id
    reuse = archive.reuse((page_id, revision_id), source, suggestion.passages)
    return Found(suggestion, reuse) if reuse and not reuse.ending and page_id != suggestion.page_id else None


class Opening:
    def __init__(self, page: Page, policy: Policy, archive: Archive) -> None:
        self._page = page
        self._policy = policy
        self._archive = archive

    def reports(self, change: Change) -> Iterator[Report]:
        if change.action == "edit":
            yield from self._of_edit(change)
        elif change.action != "touch":
            for found in self.in_whole_page():
                # Only a copy that someone made while the page waited here is new text.
                # Within the same second, the revisions' ids give the order.
                copy, origin = found.reuse.copy, found.reuse.origin
                is_other = copy.history.page.page_id != self._page.page_id
                arrived = change.timestamp, origin.paste.revision_id
                is_new = is_other and (copy.paste.timestamp, copy.paste.revision_id) > arrived
                yield found.report(None if is_new else "import" if change.action == "import" else "revert")

    def in_whole_page(self, source_id: int | None = None) -> Iterator[Found]:
        """All that the page shares with others, or with one, each as the edit that copied it."""
        for found in self._check(self._page, self._page.revision_id, 0, source_id=source_id):
            yield self._retraced(found)

    def _of_edit(self, change: Change) -> Iterator[Report]:
        revision_id, parent_id = self._readable(change)
        everything = self._check(self._page, revision_id, parent_id, change) if revision_id else []
        credited = [found for found in everything if found.reuse.is_credited]
        for found in everything:
            ours = found.reuse.page
            if ours.paste.revision_id != revision_id:
                if not ours.was_there_before:
                    yield found.report("revert")
            elif found.reuse.first == "page":
                yield self._retraced(found).report()
            else:
                # Where several pages hold a text, crediting the one that it was taken from is enough.
                yield found.report("credited" if _lies_within(found, credited) else None)

    def _readable(self, change: Change) -> tuple[int, int]:
        """The edit and its parent or, where one has been hidden since, the nearest that can be read."""
        if None not in (self._archive.text(change.revision_id), self._archive.text(change.parent_id)):
            return change.revision_id, change.parent_id
        history = self._archive.history(self._page.page_id)
        readable = [edit.revision_id for edit in history.edits if edit.sha1] if history else []
        return (
            min((key for key in readable if key >= change.revision_id), default=0),
            max((key for key in readable if key < change.revision_id), default=0),
        )

    def _retraced(self, found: Found) -> Found:
        """The same pair as a check of the copier's own edit finds it, so that the case names that edit.

        A worker that is behind may check the original after its copy.
        """
        copy, origin = found.reuse.copy, found.reuse.origin
        revision_id = copy.paste.revision_id
        parent_id = next(
            (edit.revision_id for edit in copy.history.before(revision_id)[::-1] if edit.sha1), 0
        )
        if copy is found.reuse.page and (revision_id, parent_id) == (copy.revision_id, 0):
            return found
        again = self._check(copy.history.page, revision_id, parent_id, source_id=origin.history.page.page_id)
        return again[0] if again else found

    def _check(
        self,
        page: Page,
        revision_id: int,
        parent_id: int,
        change: Change | None = None,
        source_id: int | None = None,
    ) -> list[Found]:
        archive = self._archive
        text, base = archive.text(revision_id) or "", archive.text(parent_id) or ""
        if text == base:
            return []
        request = Request(text, title=page.title, base=base, policy=self._policy)
        answer = check(request, archive.index)
        if answer.status == "failed":
            raise InputError(answer.reason)
        if answer.status == "partial":
            log.warning("check cut short", extra=fields(revision_id=revision_id, reason=answer.reason))
        by_source: dict[int, Found] = {}
        for suggestion in (
            *answer.suggestions,
            *cut_sources(request, change.cuts if change else (), archive),
        ):
            is_wanted = source_id in (None, suggestion.page_id) and suggestion.page_id not in by_source
            if is_wanted and (found := found_in(page.page_id, revision_id, suggestion, archive)):
                by_source[suggestion.page_id] = found
        return list(by_source.values())


def _lies_within(found: Found, others: list[Found]) -> bool:
    ours = [passage.draft for passage in found.suggestion.passages]
    theirs = [passage.draft for other in others for passage in other.suggestion.passages]
    outside = total_length(ours + theirs) - total_length(theirs)
    return outside <= (1 - _SAME_TEXT) * total_length(ours)
