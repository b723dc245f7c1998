"""What the extension's API modules give and take."""

from dataclasses import dataclass
from typing import Literal

from dejawiki.answer import Passage
from dejawiki.request import Policy
from dejawiki.situations.history import Edit
from dejawiki.situations.report import Disagreement, First, Report, Situation
from dejawiki.wiki import Page, Site


@dataclass(frozen=True)
class Due:
    """A page that waits for a worker."""

    page_id: int
    bulk: bool
    """Changed by an import or a bot."""
    retry: bool = False


@dataclass(frozen=True)
class Pending:
    count: int
    lag: int
    """The age of the oldest pending row, in seconds."""
    set_aside: int
    due: tuple[Due, ...]


@dataclass(frozen=True)
class Cut:
    """An edit that shortened another page at about the time of a change."""

    page_id: int
    revision_id: int
    parent_id: int


@dataclass(frozen=True)
class Change:
    """A pending row. Only an edit has revisions and cuts."""

    action: Literal["edit", "import", "restore", "touch"]
    timestamp: str
    revision_id: int = 0
    parent_id: int = 0
    cuts: tuple[Cut, ...] = ()


@dataclass(frozen=True)
class Case:
    """One that waits for a moderator."""

    case_id: int
    page_id: int
    revision_id: int
    source_id: int
    source_revision_id: int
    first: First
    situation: Situation
    passages: tuple[Passage, ...]
    disagreements: tuple[Disagreement, ...]
    backlog: bool = False


@dataclass(frozen=True)
class Assignment:
    page_id: int
    page: Page | None
    """None if it has been deleted."""
    policy: Policy
    changes: tuple[Change, ...]
    """Empty for a page that the admin's settings do not check."""
    cases: tuple[Case, ...]


@dataclass(frozen=True)
class Lease:
    token: str
    version: int
    """The highest pending row when the pages were read."""
    assignments: tuple[Assignment, ...]
    texts: tuple[tuple[int, str | None], ...]
    """Some of the revisions that the assignments name."""


@dataclass(frozen=True)
class Outcome:
    page_id: int
    reports: tuple[Report, ...] = ()
    error: str | None = None
    outage: bool = False
    """The error lies with a server, and is not held against the page."""


@dataclass(frozen=True)
class Listing:
    version: int
    """The highest pending row when the pages were read."""
    site: Site
    pages: tuple[Page, ...]


@dataclass(frozen=True)
class PageHistory:
    page: Page | None
    edits: tuple[Edit, ...]
