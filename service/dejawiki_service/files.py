"""Text files as the commands read them."""

import os

import click

from dejawiki.errors import NAME_ENCODING, UNKNOWN_ENCODING, InputError

LARGEST_FILE = 16 * 1024 * 1024
"""In bytes. MediaWiki allows a page 2 MB unless told otherwise."""

encoding_option = click.option(
    "--encoding", metavar="NAME", help="The files' encoding, such as cp1252 or utf-16.  [default: utf-8]"
)


def read_text(path: str | os.PathLike[str], encoding: str | None = None) -> str:
    """`-` is standard input. Newlines stay as they are, since offsets count them; a byte order mark goes."""
    name = "standard input" if os.fspath(path) == "-" else os.fspath(path)
    try:
        with click.open_file(os.fspath(path), "rb") as stream:
            data: bytes = stream.read(LARGEST_FILE + 1)
    except OSError as error:
        raise InputError(f"{name} cannot be read: {error.strerror}") from error
    if len(data) > LARGEST_FILE:
        raise InputError(f"{name} is larger than {LARGEST_FILE >> 20} MB")
    return decoded(data, name, encoding)


def decoded(data: bytes | bytearray, name: str, encoding: str | None) -> str:
    try:
        text = data.decode(encoding or "utf-8")
    except LookupError as error:
        raise InputError(UNKNOWN_ENCODING.format(encoding)) from error
    except UnicodeError as error:
        raise InputError(f"{name} is not {encoding or 'UTF-8'} text ({error}); {NAME_ENCODING}") from error
    # UTF-16 without its mark decodes as UTF-8 with a NUL after each letter, and would match nothing.
    if text.count("\0") * 10 > len(text):
        raise InputError(f"{name} is full of NUL bytes; if it is text, {NAME_ENCODING}")
    return text.removeprefix("\ufeff")
