"""Text that two pages share, read against both of their histories."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property

import numpy as np

from dejawiki.answer import Passage
from dejawiki.situations.credit import Titled, credits
from dejawiki.situations.history import Arrival, Edit, History
from dejawiki.situations.report import Ending, Excuse, First, Situation
from dejawiki.situations.traces import Shingles, Trace, share, shingles_of
from dejawiki.text.language import language
from dejawiki.titles import without_namespace
from dejawiki.wiki import Page, Site

MOVES: tuple[Situation, ...] = ("split", "cut_and_paste_move")

_DATED_PASSAGES = 3
_MOST_OF_A_PAGE = 0.7
_LITTLE_OF_A_PAGE = 0.25
_ONE_SITTING = timedelta(hours=1)
_USER_NAMESPACE = 2


@dataclass(frozen=True, eq=False)
class Side:
    """One of the two pages, at a revision that holds the passages."""

    history: History
    revision_id: int
    traces: Sequence[Trace]
    """The longest first."""

    @cached_property
    def arrivals(self) -> list[Arrival]:
        return [self.history.arrival(trace, self.revision_id) for trace in self.traces[:_DATED_PASSAGES]]

    @property
    def paste(self) -> Edit:
        """The edit that completed the shared text."""
        return max((arrival.edit for arrival in self.arrivals), key=lambda edit: edit.moment)

    @cached_property
    def cut(self) -> Edit | None:
        """The edit that took the shared text away, if it is gone now."""
        return (
            None if self.history.holds(self.traces) else self.history.departure(self.traces, self.revision_id)
        )

    @property
    def was_there_before(self) -> bool:
        """Whether the revision only reworded passages that the one before it had."""
        readable = [edit for edit in self.history.before(self.revision_id) if edit.sha1]
        return bool(readable) and all(self.history.holds([t], readable[-1].revision_id) for t in self.traces)

    @property
    def wordings(self) -> list[Shingles]:
        return [*trace for trace in self.traces]

    def share_in(self, texts: Sequence[Shingles]) -> float:
        """How much of this page the texts hold between them."""
        return share(self.history.read([self.revision_id])[0], np.unique(np.concatenate(texts)))

    def is_mostly(self, other: Side) -> bool:
        """Whether this page has little that the other lacks."""
        return self.share_in([*other.history.read([other.revision_id]), *self.wordings]) >= _MOST_OF_A_PAGE

    def credits(self, other: Side, titled: Titled) -> bool:
        """Credit counts from the edit that brought the text on, however late it comes."""
        return credits(self.history.since(self.paste.revision_id), other.history, titled)


class Reuse:
    """`page` is the side that was checked and `source` the other. Either may be the `copy`."""

    def __init__(
        self,
        page: tuple[History, int],
        source: tuple[History, int],
        passages: Sequence[Passage],
        site: Site,
        titled: Titled,
    ) -> None:
        words = language(site.language)
        traces = [
            Trace(shingles_of(passage.draft_text, words), shingles_of(passage.source_text, words))
            for passage in sorted(passages, key=lambda passage: -len(passage.draft_text))
            if not passage.quotation
        ]
        self.page, self.source = Side(*page, traces), Side(*source, traces)
        self.first = _first(self.page, self.source)
        self.copy, self.origin = (
            (self.source, self.page) if self.first == "page" else (self.page, self.source)
        )
        self._site = site
        self._titled = titled

    @cached_property
    def is_credited(self) -> bool:
        return self.copy.credits(self.origin, self._titled) or (
            self.first == "unknown" and self.origin.credits(self.copy, self._titled)
        )

    @property
    def is_moved(self) -> bool:
        """The origin lost the text before the paste, or by the copier's own hand soon after it."""
        cut, paste = self.origin.cut, self.copy.paste
        if not cut or cut.moment < paste.moment:
            return bool(cut)
        delay = datetime.fromisoformat(cut.timestamp) - datetime.fromisoformat(paste.timestamp)
        return bool(cut.user) and cut.user == paste.user and delay <= _ONE_SITTING

    @property
    def ending(self) -> Ending | None:
        """Why the pages no longer share the text. A move is no ending: it still wants its credit."""
        for side in (self.copy,) if self.is_moved else (self.copy, self.origin):
            if side.cut:
                if side.history.page.redirect:
                    return "redirected"
                return "reverted" if side.history.is_revert(side.cut) else "removed"
        return None

    def situation(self, *, translated: bool) -> Situation:
        took_all, has_little_else = self.origin.is_mostly(self.copy), self.copy.is_mostly(self.origin)
        if self.is_moved:
            is_new_page = self.copy.paste == self.copy.history.edits[0]
            return "cut_and_paste_move" if took_all and (has_little_else or is_new_page) else "split"
        if translated:
            return "translation"
        if self.is_credited:
            return "credited_copy"
        return "duplicate_page" if took_all and has_little_else else "uncredited_copy"

    @property
    def excuse(self) -> Excuse | None:
        """Why no moderator is needed, if so."""
        paste = self.copy.paste
        if self.is_credited:
            return "credited"
        if self._is_sandbox_of(paste.user, self.origin) or self._is_sandbox_of(paste.user, self.copy):
            return "own_sandbox"
        if self._is_within_own_work:
            return "own_work"
        if paste.imported:
            return "import"
        return "bot" if paste.bot else None

    @property
    def _is_within_own_work(self) -> bool:
        """The chapters of a guide repeat their steps, and an author owes no credit for their own words."""
        ours, theirs = (side.history.page.title.partition("/")[0] for side in (self.copy, self.origin))
        return (
            ours == theirs != ""
            and all(arrival.edit.user == self.copy.paste.user for arrival in self.origin.arrivals)
            and not self.is_moved
            and self.copy.share_in(self.copy.wordings) < _LITTLE_OF_A_PAGE
        )

    def _is_sandbox_of(self, user: str, side: Side) -> bool:
        """One's user pages are one's own, and so is a draft or a sandbox to which one brought the text."""
        page = side.history.page
        parts = without_namespace(page.title, self._site).split("/")
        if page.namespace == _USER_NAMESPACE:
            return parts[0] == user
        is_scratch = _is_draft(page, self._site) or parts[-1].casefold() in ("sandbox", "draft")
        return is_scratch and bool(user) and all(arrival.edit.user == user for arrival in side.arrivals)


def _is_draft(page: Page, site: Site) -> bool:
    return any(name.casefold() == "draft" and number == page.namespace for name, number in site.namespaces)


def _first(page: Side, source: Side) -> First:
    """Passages that went in opposite directions leave it unknown."""
    pairs = list(zip(page.arrivals, source.arrivals, strict=True))
    page_led = any(ours.precedes(theirs) for ours, theirs in pairs)
    source_led = any(theirs.precedes(ours) for ours, theirs in pairs)
    return "unknown" if page_led == source_led else "page" if page_led else "source"
