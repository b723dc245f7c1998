"""Whatever either index looks up or leaves out by an exact value is a term of one field."""

from dejawiki.index import Exclusions
from dejawiki.wiki import Page

_TALK = "talk"


def page_key(page_id: int) -> str:
    return f"p{page_id}"


def title_key(title: str) -> str:
    return f"t{title}"


def _namespace_key(namespace: int) -> str:
    return f"n{namespace}"


def keys_of(page: Page) -> list[str]:
    """They stand on the page's head and on each of its blocks."""
    talk = [_TALK] * (page.namespace % 2)
    return [page_key(page.page_id), _namespace_key(page.namespace), title_key(page.title), *talk]


def excluded_keys(without: Exclusions) -> list[str]:
    """Those that many pages share come first."""
    return [
        *[_TALK] * without.talk,
        *map(_namespace_key, without.namespaces),
        *map(title_key, without.titles),
        *map(page_key, without.pages),
    ]
