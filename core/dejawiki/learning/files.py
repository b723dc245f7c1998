"""What every model file starts with, so that none is ever misread."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import msgspec

from dejawiki.errors import InputError


class Header(msgspec.Struct):
    format: str


class ModelFile(Header):
    features: tuple[str, ...]


@contextmanager
def decoded[File: ModelFile](
    packed: bytes, layout: type[File], format: str, features: Sequence[str]
) -> Iterator[File]:
    """The file, if it has this format and these features. A ValueError inside the block means damage."""
    try:
        if (found := msgspec.msgpack.decode(packed, type=Header).format) != format:
            raise InputError(f"The model has the format {found!r}, not {format!r}; train it again.")
        file = msgspec.msgpack.decode(packed, type=layout)
        if file.features != tuple(features):
            raise InputError("The model was trained on other features than this version's; train it again.")
        yield file
    except (msgspec.DecodeError, ValueError) as error:
        raise InputError(f"The model is damaged: {error}.") from error
