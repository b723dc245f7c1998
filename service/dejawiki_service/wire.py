"""Requests and answers as JSON, the same over HTTP and on the command line."""

import msgspec

from dejawiki.errors import InputError

LARGEST_REQUEST = 32 * 1024 * 1024
"""Room for a draft and its base, each as large as MediaWiki allows, with every character escaped."""


class BadRequestError(InputError):
    def __init__(self, cause: object, request_id: object = None) -> None:
        super().__init__(f"The request is malformed: {cause}.")
        self.request_id = request_id if isinstance(request_id, int | str) else None


def decode[T](body: bytes, shape: type[T]) -> T:
    """A field that is null counts as left out."""
    try:
        fields = msgspec.json.decode(body.decode("utf-8-sig"), type=dict[str, object])
    except UnicodeDecodeError as error:
        raise BadRequestError(f"JSON must be saved as UTF-8 ({error})") from error
    except RecursionError as error:
        raise BadRequestError("it is nested too deeply") from error
    except msgspec.DecodeError as error:
        raise BadRequestError(error) from error
    if isinstance(policy := fields.get("policy"), dict):
        fields["policy"] = _without_nulls(policy)
    try:
        return msgspec.convert(_without_nulls(fields), shape)
    except msgspec.ValidationError as error:
        raise BadRequestError(error, fields.get("id")) from error


def _without_nulls(fields: dict[str, object]) -> dict[str, object]:
    return {name: value for name, value in fields.items() if value is not None}


encode = msgspec.json.encode
