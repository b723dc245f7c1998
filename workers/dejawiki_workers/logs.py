"""Logs as one JSON object a line. They hold ids and counts, and never a page's text, a title or a secret."""

import json
import logging
import traceback
from datetime import UTC, datetime
from pathlib import Path

from dejawiki.errors import DejaWikiError


def fields(**values: object) -> dict[str, object]:
    """For a log call's `extra`."""
    return {"fields": values}


def describe(error: BaseException) -> str:
    """Only DejaWiki's own messages are known to quote nothing; of other errors, the type and the place."""
    if isinstance(error, DejaWikiError):
        return str(error)
    places = [
        f"{Path(frame.filename).name}:{frame.lineno}" for frame in traceback.extract_tb(error.__traceback__)
    ]
    return f"{type(error).__name__} at {' < '.join(places[:-5:-1])}"


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": record.getMessage(),
            **getattr(record, "fields", {}),
        }
        if record.exc_info and record.exc_info[1]:
            line["error"] = describe(record.exc_info[1])
        return json.dumps(line)


def configure() -> None:
    """Log to standard error. Libraries log only warnings, since their other lines quote requests."""
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines())
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    for package in ("dejawiki_workers", "dejawiki_service"):
        logging.getLogger(package).setLevel(logging.INFO)
