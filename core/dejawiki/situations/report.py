"""What the backend tells the wiki about its cases."""

from dataclasses import dataclass
from typing import Literal

from dejawiki.answer import Suggestion

First = Literal["source", "page", "unknown"]
Situation = Literal[
    "duplicate_page", "uncredited_copy", "credited_copy", "split", "cut_and_paste_move", "translation"
]
Excuse = Literal["credited", "own_sandbox", "own_work", "revert", "import", "bot"]
Ending = Literal["reverted", "removed", "credited", "redirected", "deleted"]


@dataclass(frozen=True)
class Disagreement:
    """A number or a date that differs between two copies, with the words around it on each side."""

    draft: str
    source: str


@dataclass(frozen=True)
class CaseFinding:
    """A suggestion for one revision. `situation` and `quiet` describe the copy, whichever side that is."""

    revision_id: int
    suggestion: Suggestion
    first: First
    situation: Situation
    quiet: Excuse | None
    disagreements: tuple[Disagreement, ...]


@dataclass(frozen=True)
class Settled:
    case_id: int
    reason: Ending


@dataclass(frozen=True)
class Revised:
    """A case that stays open, as it stands now."""

    case_id: int
    situation: Situation
    disagreements: tuple[Disagreement, ...]


@dataclass(frozen=True)
class Report:
    page_id: int
    findings: tuple[CaseFinding, ...] = ()
    settled: tuple[Settled, ...] = ()
    revised: tuple[Revised, ...] = ()
    backlog: bool = False
    """The findings belong with an audit's, apart from the live queue."""
