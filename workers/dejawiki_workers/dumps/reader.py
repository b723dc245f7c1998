"""An open dump: its wiki, and its pages as a stream."""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import groupby
from pathlib import Path
from typing import IO, cast

from dejawiki.errors import InputError
from dejawiki.wiki import Revision, Site
from dejawiki_workers.dumps.export import Export
from dejawiki_workers.dumps.unpacking import Packed, unpack


class Dump:
    """It can be read once, through either `revisions` or `newest`."""

    def __init__(self, stream: IO[bytes], name: str, size: int | None, encoding: str | None) -> None:
        self.size = size
        """The file's length in bytes; a pipe has none."""
        self._packed = Packed(stream)
        self._records = iter(Export(unpack(self._packed, name), name, encoding))
        self.site = cast(Site, next(self._records))

    @property
    def position(self) -> int:
        """How many of the `size` bytes have been read."""
        return self._packed.position

    def revisions(self) -> Iterator[Revision]:
        """Every revision, in the dump's order."""
        return cast(Iterator[Revision], self._records)

    def newest(self) -> Iterator[Revision]:
        """The newest revision of each page, whichever way its history is sorted."""
        for _, history in groupby(self.revisions(), lambda revision: revision.page.page_id):
            yield max(history, key=lambda revision: (revision.page.timestamp, revision.page.revision_id))


@contextmanager
def open_dump(path: str | os.PathLike[str], encoding: str | None = None) -> Iterator[Dump]:
    """`-` is standard input. Whatever is wrong with the dump is an `InputError`, now or while it is read."""
    name = os.fspath(path)
    if name == "-":
        yield Dump(sys.stdin.buffer, "standard input", None, encoding)
        return
    with ExitStack() as stack:
        try:
            stream = stack.enter_context(Path(name).open("rb"))
        except OSError as error:
            raise InputError(f"{name} cannot be read: {error.strerror}") from error
        yield Dump(stream, name, os.fstat(stream.fileno()).st_size or None, encoding)
