"""Failures that a user can mend. Each message is one line that names the cause."""

NAME_ENCODING = "name its encoding with --encoding, for example cp1252 or utf-16"
UNKNOWN_ENCODING = "--encoding {} names no known text encoding"


class DejaWikiError(Exception):
    """Shown to the user as it is, without a traceback."""


class InputError(DejaWikiError):
    """A file, request or setting is wrong; trying again will not help."""


class UnavailableError(DejaWikiError):
    """A server or the disk cannot be used just now; the work can be tried again."""
