"""What DejaWiki needs to know of a wiki and its pages."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Site:
    """A wiki's content language, and its own names and aliases for namespaces."""

    language: str = "en"
    namespaces: tuple[tuple[str, int], ...] = ()
    name: str = ""
    """Tells the dumps of two wikis apart."""
    base: str = ""
    """The address of its main page, where a dump gives it."""


@dataclass(frozen=True)
class Page:
    """A page at one revision. The title has its namespace prefix; the time is ISO 8601 in UTC."""

    page_id: int
    revision_id: int
    title: str
    namespace: int = 0
    timestamp: str = ""
    redirect: str | None = None


@dataclass(frozen=True)
class Revision:
    """A page with its wikitext, which is empty when it is hidden or of another content model."""

    page: Page
    text: str
