"""Page titles: their normal form and their terms."""

import unicodedata

from dejawiki.text.language import language
from dejawiki.text.words import words_of
from dejawiki.wiki import Site


def _spaced(title: str) -> str:
    return " ".join(unicodedata.normalize("NFC", title).replace("_", " ").split())


def spellings(title: str) -> set[str]:
    """The titles that a typed one may stand for. Most wikis capitalise the first letter; not all do."""
    title = _spaced(title)
    prefix, colon, name = title.partition(":")
    capitalised = prefix[:1].upper() + prefix[1:] + colon
    return {title, capitalised + name, capitalised + name[:1].upper() + name[1:]} - {""}


def without_namespace(title: str, site: Site) -> str:
    prefix, colon, name = _spaced(title).partition(":")
    if colon and any(known.casefold() == prefix.casefold() for known, _ in site.namespaces):
        return name
    return prefix + colon + name


def title_terms(title: str, site: Site) -> list[str]:
    """Stop words stay, since they may be all that a title has."""
    words = language(site.language).words
    return [words[word].stem for word in words_of(without_namespace(title, site))]
