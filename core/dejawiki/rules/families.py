"""Pages that are meant to repeat each other."""

import re
from fnmatch import fnmatchcase

from dejawiki.request import Policy

# Two letters, with or without a variant. Three bare letters are more often `/faq` or `/doc` than a language.
_LANGUAGE_SUBPAGE = re.compile(
    r"/(?:[a-z]{2}|[a-z]{2,3}(?:-[a-zA-Z0-9]{2,9})+|ast|ceb|ckb|fil|gsw|nds|sco|yue)$"
)


def family_head(title: str) -> str:
    """`Page` for `Page`, `Page/de` and `Page/pt-br`."""
    return _LANGUAGE_SUBPAGE.sub("", title)


def _matches(title: str, pattern: str) -> bool:
    return fnmatchcase(title, pattern.replace("[", "[[]").replace("?", "[?]"))


def same_family(one: str, other: str, policy: Policy) -> bool:
    return family_head(one) == family_head(other) or any(
        all(any(_matches(title, pattern) for pattern in family) for title in (one, other))
        for family in policy.families
    )
