"""A dump's XML as a stream, from a file or a pipe, compressed or not."""

import bz2
import gzip
import io
import lzma
import shlex
import zlib
from collections.abc import Callable, Iterator
from compression import zstd
from functools import partial
from typing import IO, Any

from dejawiki.errors import InputError

_CHUNK = 1 << 18
_OPENERS: dict[bytes, Callable[[Any], io.BufferedIOBase]] = {
    b"\x1f\x8b": gzip.open,
    b"BZh": bz2.open,
    b"\xfd7zXZ": lzma.open,
    # WikiTeam packs its dumps with `zstd --long=31`.
    b"\x28\xb5\x2f\xfd": partial(zstd.ZstdFile, options={zstd.DecompressionParameter.window_log_max: 31}),
}
_PIPES = {b"7z\xbc\xaf": "7z x -so", b"PK\x03\x04": "unzip -p"}


class Packed(io.RawIOBase):
    """Counts the bytes taken from a stream, and knows the first of them, even where it cannot seek."""

    def __init__(self, stream: IO[bytes]) -> None:
        self._stream = stream
        self._unread = self.head = stream.read(8)
        self.position = 0

    def read(self, size: int = -1) -> bytes:
        data, self._unread = self._unread[:size], self._unread[size:]
        data += self._stream.read(size - len(data))
        self.position += len(data)
        return data


def unpack(packed: Packed, name: str) -> Iterator[bytes]:
    """Chunks of bounded size, whatever they expand from."""
    for magic, command in _PIPES.items():
        if packed.head.startswith(magic):
            pipe = f"{command} {shlex.quote(name)} | dejawiki COMMAND -"
            raise InputError(f"{name} is an archive that another program must unpack: {pipe}")
    opener = next((opener for magic, opener in _OPENERS.items() if packed.head.startswith(magic)), None)
    stream = opener(packed) if opener else packed
    try:
        while chunk := stream.read(_CHUNK):
            yield chunk
    except EOFError as error:
        raise InputError(f"{name} is cut off: its compressed data ends too early") from error
    except (OSError, zlib.error, lzma.LZMAError, zstd.ZstdError) as error:
        raise InputError(f"{name} cannot be read: {error}") from error
