"""The saves through the workers' review and a real index, with the wiki's side kept in memory."""

from collections import defaultdict, deque
from collections.abc import Collection, Iterable
from datetime import datetime, timedelta
from hashlib import sha1
from pathlib import Path

from benchmarks.replay.saves import Opened, Save
from dejawiki.draft import added_prose
from dejawiki.entries import entry_for
from dejawiki.index import row_version
from dejawiki.prose.lines import redirect_target
from dejawiki.request import Policy
from dejawiki.situations.history import Edit
from dejawiki.situations.report import CaseFinding, Report
from dejawiki.wiki import Page, Revision, Site
from dejawiki_search.embedded import EmbeddedIndex
from dejawiki_workers.cases.archive import Archive
from dejawiki_workers.cases.review import review
from dejawiki_workers.wiki.messages import Assignment, Case, Change, Cut, PageHistory

# The extension's defaults. The history names no users, so only the rule for anyone's cuts applies.
_POLICY = Policy(threshold=0.9, min_words=30)
_CUTS, _CUT_BYTES, _CUT_AGE = 5, 80, timedelta(hours=1)


class Wiki:
    def __init__(self) -> None:
        self.pages: dict[int, Page] = {}
        self.revisions = [""]
        self.waiting: dict[frozenset[int], Case] = {}
        self.opened: list[Opened] = []
        self._ids: dict[str, int] = {}
        self._edits: dict[int, list[Edit]] = defaultdict(list)
        self._cuts: deque[tuple[datetime, Cut]] = deque(maxlen=_CUTS)

    def history(self, page_id: int) -> PageHistory:
        return PageHistory(self.pages[page_id], tuple(self._edits[page_id]))

    def texts(self, revision_ids: Collection[int]) -> dict[int, str | None]:
        return {key: self.revisions[key] for key in revision_ids}

    def save(self, save: Save) -> Assignment:
        page_id = self._ids.setdefault(save.title, len(self._ids) + 1)
        parent_id = self.pages[page_id].revision_id if page_id in self.pages else 0
        revision_id, now = len(self.revisions), datetime.fromisoformat(save.timestamp)
        self.revisions.append(save.text)
        page = Page(page_id, revision_id, save.title, 0, save.timestamp, redirect_target(save.text))
        self.pages[page_id] = page
        digest = sha1(save.text.encode()).hexdigest()
        self._edits[page_id].append(Edit(revision_id, save.timestamp, "", "", digest))

        cuts = tuple(cut for time, cut in self._cuts if now - time <= _CUT_AGE and cut.page_id != page_id)
        if len(self.revisions[parent_id]) >= len(save.text) + _CUT_BYTES:
            self._cuts.append((now, Cut(page_id, revision_id, parent_id)))
        change = Change("edit", save.timestamp, revision_id, parent_id, cuts)
        cases = tuple(case for pair, case in self.waiting.items() if page_id in pair)
        return Assignment(page_id, page, _POLICY, (change,), cases)

    def record(self, report: Report) -> None:
        closed = {settled.case_id for settled in report.settled}
        was_waiting = set(self.waiting)
        self.waiting = {pair: case for pair, case in self.waiting.items() if case.case_id not in closed}
        for finding in report.findings:
            pair = frozenset((report.page_id, finding.suggestion.page_id))
            if not finding.quiet and pair not in self.waiting:
                self._open(pair, report.page_id, finding, is_new=pair not in was_waiting)

    def _open(self, pair: frozenset[int], page_id: int, finding: CaseFinding, *, is_new: bool) -> None:
        found = finding.suggestion
        sides = page_id, finding.revision_id, found.page_id, found.revision_id
        self.waiting[pair] = Case(hash(pair), *sides, finding.first, finding.situation, found.passages, ())
        if is_new:
            texts = [(passage.draft_text, passage.source_text) for passage in found.passages]
            title = self.pages[page_id].title
            self.opened.append(
                Opened(title, found.title, finding.first, finding.situation, found.score, texts)
            )


def replay_in_memory(site: Site, saves: Iterable[Save], folder: Path) -> list[Opened]:
    wiki, index = Wiki(), EmbeddedIndex(folder)
    index.set_site(site)
    unwritten: set[int] = set()
    for save in saves:
        task = wiki.save(save)
        [change] = task.changes
        unwritten.add(task.page_id)
        # A commit costs more than a check, and most edits add too little to search the index.
        added = added_prose(save.text, wiki.revisions[change.parent_id], site, task.policy)
        if added.has_words(task.policy.min_words):
            pages = [wiki.pages[page_id] for page_id in unwritten]
            revisions = (Revision(page, wiki.revisions[page.revision_id]) for page in pages)
            index.write(entry_for(revision, site, row_version(change.revision_id)) for revision in revisions)
            unwritten.clear()
        for report in review(task, Archive(wiki, index, site)):
            wiki.record(report)
    return wiki.opened
