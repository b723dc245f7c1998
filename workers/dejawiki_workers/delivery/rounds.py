"""Work that a background thread does again and again, whatever fails."""

import logging
import threading
import time
from collections.abc import Callable

from dejawiki_workers import metrics
from dejawiki_workers.logs import describe, fields

log = logging.getLogger(__name__)

_PAUSE_AFTER_FAILURE = 2


class Stopping(Exception):
    """Leaves a long round early."""


class Rounds(threading.Thread):
    """`work` does one round, and gives the seconds until the next."""

    def __init__(self, name: str, work: Callable[[], float], stop: threading.Event) -> None:
        super().__init__(name=name, daemon=True)
        self._work = work
        self._stopping = stop
        self.error: str | None = None
        """Why the last round failed."""

    def run(self) -> None:
        while not self._stopping.is_set():
            try:
                pause = self._work()
            except Stopping:
                return
            except Exception as failure:
                metrics.FAILURES.labels(self.name).inc()
                self._note(describe(failure))
                pause = _PAUSE_AFTER_FAILURE
            else:
                metrics.LAST_SUCCESS.labels(self.name).set(time.time())
                self._note(None)
            self._stopping.wait(pause)

    def _note(self, error: str | None) -> None:
        """An outage gives one line as it starts and one as it ends."""
        if error and error != self.error:
            log.warning("%s failed", self.name, extra=fields(error=error))
        elif self.error and not error:
            log.info("%s works again", self.name)
        self.error = error
