"""Pages that are meant to repeat each other."""

import re
from fnmatch import fnmatchcase

from dejawiki.request import Policy

# Two letters, with or without a variant. Three bare letters are more often `/faq` or `/doc` than a language.
_LANGUAGE_SUBPAGE = re.compile(
    r"/(?:[a-z]{2}|[a-z]{2,3}(?:-[a-zA-Z0-9]{2,9})+|ast|ceb|ckb|fil|gsw|nds|sco|yue)$"
)
_EDITION = re.compile(r"(?<!\d)(?:\d+(?:\.\d+)+|(?:19|20)\d\d(?:[-–/]\d\d(?:\d\d)?)*)(?!\d)")
_NOT_A_WORD = re.compile(r"[\W_]+")


def family_head(title: str) -> str:
    """`Page` for `Page`, `Page/de` and `Page/pt-br`."""
    return _LANGUAGE_SUBPAGE.sub("", title)


def _editions(one: str, other: str) -> bool:
    """Whether the titles differ in a year or a version and in nothing else: one skeleton, two subjects."""
    if _EDITION.findall(one) == _EDITION.findall(other):
        return False
    return len({_NOT_A_WORD.sub("", _EDITION.sub("0", title)).casefold() for title in (one, other)}) == 1


def _matches(title: str, pattern: str) -> bool:
    return fnmatchcase(title, pattern.replace("[", "[[]").replace("?", "[?]"))


def same_family(one: str, other: str, policy: Policy) -> bool:
    heads = family_head(one), family_head(other)
    return (
        heads[0] == heads[1]
        or _editions(*heads)
        or any(
            all(any(_matches(title, pattern) for pattern in family) for title in (one, other))
            for family in policy.families
        )
    )
