"""How much text a check accepts."""

MOST_CHARACTERS = 4 * 1024 * 1024
"""Twice the bytes that MediaWiki allows a page by default."""
LONGEST_TITLE = 1000
"""MediaWiki allows 255 bytes after the namespace."""


def too_large(*texts: str, title: str = "") -> str | None:
    """The reason to refuse the texts, if there is one."""
    if len(title) > LONGEST_TITLE:
        return f"The title has {len(title):,} characters; the limit is {LONGEST_TITLE:,}."
    longest = max(map(len, texts))
    if longest > MOST_CHARACTERS:
        return f"The text has {longest:,} characters; the limit is {MOST_CHARACTERS:,}."
    return None
