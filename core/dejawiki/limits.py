"""How much text a check accepts."""

MOST_CHARACTERS = 4 * 1024 * 1024
"""Twice the bytes that MediaWiki allows a page by default."""


def too_large(*texts: str) -> str | None:
    """The reason to refuse the texts, if there is one."""
    longest = max(map(len, texts))
    if longest > MOST_CHARACTERS:
        return f"The text has {longest:,} characters; the limit is {MOST_CHARACTERS:,}."
    return None
