"""What the service answers, whether the work succeeded or not."""

from collections.abc import Callable
from typing import NamedTuple

from dejawiki.errors import DejaWikiError, InputError
from dejawiki_service.wire import encode
from dejawiki_workers.logs import describe


class Reply(NamedTuple):
    body: bytes
    status: int = 200
    complaint: str | None = None
    """For the log."""


def reply_from(work: Callable[[], object]) -> Reply:
    try:
        return Reply(encode(work()))
    except InputError as error:
        return Reply(encode({"error": str(error)}), 400)
    except DejaWikiError as error:
        return Reply(encode({"error": str(error)}), 503, str(error))
    except Exception as error:
        return Reply(encode({"error": "The service failed; its log tells where."}), 500, describe(error))
