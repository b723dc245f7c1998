"""Requests and answers as JSON, the same over HTTP and on the command line."""

from typing import TypeVar

import msgspec

from dejawiki.errors import InputError

T = TypeVar("T")

LARGEST_REQUEST = 32 * 1024 * 1024
"""Room for a draft and its base, each as large as MediaWiki allows, with every character escaped."""


class BadRequestError(InputError):
    def __init__(self, cause: object, request_id: object = None) -> None:
        super().__init__(f"The request is malformed: {cause}.")
        self.request_id = request_id if isinstance(request_id, int | str) else None


def decode(body: bytes, shape: type[T]) -> T:
    """A field that is null counts as left out."""
    try:
        fields = msgspec.json.decode(body.decode("utf-8-sig"), type=dict[str, object])
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise BadRequestError(error) from error
    try:
        return msgspec.convert({key: value for key, value in fields.items() if value is not None}, shape)
    except msgspec.ValidationError as error:
        raise BadRequestError(error, fields.get("id")) from error


encode = msgspec.json.encode
