"""What a check answers."""

from dataclasses import dataclass, field
from typing import Literal

from dejawiki.spans import Span

Status = Literal["checked", "too_short", "partial", "failed"]
Kind = Literal["copy", "light_rewrite", "heavy_rewrite", "translation"]
Stage = Literal["prose", "candidates", "rules", "alignment", "judgement"]


@dataclass(frozen=True)
class Passage:
    """`draft` and `source` count in the wikitext; the `shared` spans count in the prose beside them."""

    draft: Span
    source: Span
    section: str
    """The heading above the source's stretch; empty in the lead."""
    draft_text: str
    source_text: str
    draft_shared: tuple[Span, ...]
    source_shared: tuple[Span, ...]
    quotation: bool = False
    """Both pages quote these words. Such a passage is shown only beside others."""


@dataclass(frozen=True)
class Dimensions:
    content: float
    structure: float
    style: float


@dataclass(frozen=True)
class Coverage:
    """The share of each side's prose that lies in the passages."""

    draft: float
    source: float


@dataclass(frozen=True)
class Suggestion:
    page_id: int
    revision_id: int
    title: str
    score: float
    kind: Kind
    dimensions: Dimensions
    coverage: Coverage
    passages: tuple[Passage, ...]
    words: int
    """How many of the draft's words lie in the passages."""
    shipped_score: float = 0.0
    """The score before any refit to the wiki's verdicts."""


@dataclass(frozen=True)
class Related:
    page_id: int
    title: str


@dataclass(frozen=True)
class Decision:
    """The stage at which a candidate, or the whole draft, was settled."""

    stage: Stage
    outcome: str
    page_id: int | None = None
    title: str | None = None
    figures: dict[str, float] = field(default_factory=dict)


@dataclass(frozen=True)
class Answer:
    id: int | str | None
    status: Status
    reason: str | None = None
    suggestions: tuple[Suggestion, ...] = ()
    related: tuple[Related, ...] = ()
    candidates: tuple[int, ...] = ()
    """Every page that had a part in the answer, so that a caller can ask again without hidden ones."""
    explanation: tuple[Decision, ...] = ()


@dataclass(frozen=True)
class Comparison:
    """Two texts side by side. `kind` is None when the score is below the policy's threshold."""

    status: Status
    reason: str | None
    score: float
    kind: Kind | None
    dimensions: Dimensions
    coverage: Coverage
    passages: tuple[Passage, ...]
    measures: dict[str, dict[str, float]] = field(default_factory=dict)
    """Each measure's value, by dimension."""
    notes: tuple[str, ...] = ()
    """What was not measured, and why."""
