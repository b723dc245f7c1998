"""What a check is asked."""

from dataclasses import dataclass, field
from typing import Annotated

from msgspec import Meta

from dejawiki.refit import Refit


@dataclass(frozen=True)
class Policy:
    """The admin's settings, which travel with each request."""

    threshold: Annotated[float, Meta(ge=0, le=1)] = 0.5
    """The lowest score to return."""
    min_words: Annotated[int, Meta(ge=1)] = 15
    """The shortest passage worth a suggestion."""
    excluded_namespaces: tuple[int, ...] | None = None
    """Namespaces whose pages are never sources. The default leaves out the talk namespaces."""
    excluded_pages: tuple[int, ...] = ()
    boilerplate: tuple[str, ...] = ()
    """Texts that any page may hold."""
    families: tuple[tuple[str, ...], ...] = ()
    """Groups of titles, with `*` as a wildcard, whose pages may repeat each other."""
    code: bool = False
    """Whether code blocks count as prose."""
    model: Refit | None = None
    """A judgement refitted to the wiki's verdicts."""


@dataclass(frozen=True)
class Request:
    text: str
    id: int | str | None = None
    title: str = ""
    base: str = ""
    policy: Policy = field(default_factory=Policy)
    explain: bool = False
