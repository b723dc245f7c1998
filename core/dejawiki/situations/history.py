"""When a passage came to a page and when it left, found by reading few of the page's revisions."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from dejawiki.situations.traces import Shingles, Trace
from dejawiki.wiki import Page

type Moment = tuple[str, int]

_PROBES = 12


@dataclass(frozen=True)
class Edit:
    """A line of a page's history. What is hidden is empty: `sha1` stands for the text."""

    revision_id: int
    timestamp: str
    user: str
    summary: str
    sha1: str
    bot: bool = False
    imported: bool = False

    @property
    def moment(self) -> Moment:
        """Within one second the ids give the order, unless they were handed out by an import."""
        return self.timestamp, 0 if self.imported else self.revision_id


class Arrival(NamedTuple):
    edit: Edit
    """The first that is known to hold the passage."""
    earliest: Moment
    """When the page can first have held it. That is sooner where the history before `edit` cannot be read."""

    def precedes(self, other: Arrival) -> bool:
        return self.edit.moment < other.earliest


@dataclass(frozen=True)
class History:
    page: Page
    """As it is now."""
    edits: Sequence[Edit]
    """Oldest first."""
    read: Callable[[Sequence[int]], list[Shingles]]
    """The prose of some revisions."""

    def shows(self, revision_id: int) -> bool:
        return any(edit.revision_id == revision_id and edit.sha1 for edit in self.edits)

    def holds(self, traces: Sequence[Trace], revision_id: int | None = None) -> bool:
        """Whether a revision, or else the present one, has any of the passages."""
        [revision] = self.read([revision_id or self.page.revision_id])
        return any(trace.stands_in(revision) for trace in traces)

    def before(self, revision_id: int) -> Sequence[Edit]:
        return self.edits[: self._place(revision_id)]

    def since(self, revision_id: int) -> Sequence[Edit]:
        return self.edits[self._place(revision_id) :]

    def arrival(self, trace: Trace, revision_id: int) -> Arrival:
        """The first time that the page had a passage which stands in the given revision."""
        edit = self._first(self.edits[: self._place(revision_id) + 1], trace.stands_in)
        place = self._place(edit.revision_id)
        while place and not self.edits[place - 1].sha1:
            place -= 1
        # A page that was imported without its history may have had the passage for any length of time.
        is_cut_off = self.edits[0].imported and not any(later.imported for later in self.edits[1:2])
        return Arrival(edit, ("", 0) if is_cut_off and not place else self.edits[place].moment)

    def departure(self, traces: Sequence[Trace], revision_id: int) -> Edit:
        """The edit that took away passages which stand in the given revision and not in the present one."""
        return self._first(
            self.since(revision_id), lambda revision: not any(trace.stands_in(revision) for trace in traces)
        )

    def is_revert(self, edit: Edit) -> bool:
        return bool(edit.sha1) and any(older.sha1 == edit.sha1 for older in self.before(edit.revision_id))

    def _place(self, revision_id: int) -> int:
        return [edit.revision_id for edit in self.edits].index(revision_id)

    def _first(self, edits: Sequence[Edit], test: Callable[[Shingles], bool]) -> Edit:
        """The first edit whose text passes a test that the last one's is known to pass.

        A short history is read whole, and a long one is narrowed down by evenly spaced probes.
        """
        oldest: dict[str, Edit] = {}
        for edit in edits:
            oldest.setdefault(edit.sha1, edit)
        last = oldest[edits[-1].sha1]
        left = [edit for sha1, edit in oldest.items() if sha1]
        left = left[: left.index(last)] if last.sha1 else left
        while left:
            step = -(-len(left) // _PROBES)
            probes = left[::step]
            results = map(test, self.read([probe.revision_id for probe in probes]))
            passed = next((at for at, result in enumerate(results) if result), len(probes))
            last = probes[passed] if passed < len(probes) else last
            # Two steps back, since the probe just before may have hit a moment of vandalism.
            left = left[max(passed - 2, 0) * step : passed * step] if step > 1 else []
        return last
