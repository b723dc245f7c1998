"""Following a wiki from inside the service: the sweep, a sync now and then, and with Redis the relay."""

import math
import threading
import time
from datetime import UTC, datetime
from typing import Self

from dejawiki.index import PassageIndex
from dejawiki_workers import metrics
from dejawiki_workers.delivery.batches import batches
from dejawiki_workers.delivery.rounds import Rounds, Stopping
from dejawiki_workers.job import run_job
from dejawiki_workers.sync import sync
from dejawiki_workers.wiki.backend import Backend
from dejawiki_workers.wiki.messages import Pending
lazy from dejawiki_workers.delivery.relay import Relay

_SWEEP_SECONDS = 1
# With Redis, a row that is younger than this is probably on its way to a worker.
_GRACE_SECONDS = 3
_SYNC_POLL_SECONDS = 10
_SHUTDOWN_SECONDS = 20


class Follower:
    """Its `with` block runs the threads. Without a relay, the sweep runs the jobs itself."""

    def __init__(self, wiki: Backend, index: PassageIndex, relay: Relay | None, sync_hours: float) -> None:
        self._wiki = wiki
        self._index = index
        self._relay = relay
        self._sync_seconds = sync_hours * 3600
        self._next_sync = 0 if sync_hours > 0 else math.inf
        self._stop = threading.Event()
        # An edit that is checked against half an index would miss its source for good.
        self._level = threading.Event()
        self._pending: Pending | None = None
        self._times: dict[str, str] = {}
        parts = {"sweep": self._sweep, "sync": self._sync} | ({"relay": self._forward} if relay else {})
        self._threads = [Rounds(name, work, self._stop) for name, work in parts.items()]

    def __enter__(self) -> Self:
        for thread in self._threads:
            thread.start()
        return self

    def __exit__(self, *failure: object) -> None:
        """A job that does not end in time is left behind: its lease runs out, and it is run again."""
        self._stop.set()
        deadline = time.monotonic() + _SHUTDOWN_SECONDS
        for thread in self._threads:
            thread.join(max(deadline - time.monotonic(), 0))

    def status(self) -> dict[str, object]:
        pending = self._pending
        return {
            "following": True,
            "mode": "celery" if self._relay else "embedded",
            "level": self._level.is_set(),
            "last_sweep": self._times.get("sweep"),
            "last_sync": self._times.get("sync"),
            "pending": pending and pending.count,
            "lag": pending and pending.lag,
            "set_aside": pending and pending.set_aside,
            "errors": {thread.name: thread.error for thread in self._threads if thread.error},
        }

    def _sweep(self) -> float:
        started = time.monotonic()
        self._pending = pending = self._wiki.pending(_GRACE_SECONDS if self._relay else 0)
        self._stamp("sweep")
        metrics.PENDING.set(pending.count)
        metrics.LAG.set(pending.lag)
        metrics.SET_ASIDE.set(pending.set_aside)
        if not self._level.is_set():
            return _SWEEP_SECONDS
        if self._relay:
            self._relay.forward_missed(pending.due)
            return _GRACE_SECONDS
        for batch in batches(pending.due):
            run_job(batch.page_ids, self._wiki, self._index)
            metrics.DELIVERED.labels("sweep").inc(len(batch.page_ids))
            # Look again, so that new edits go before the rest of a backfill.
            if self._stop.is_set() or time.monotonic() - started > _SWEEP_SECONDS:
                break
        return max(started + _SWEEP_SECONDS - time.monotonic(), 0)

    def _forward(self) -> float:
        if self._relay and self._level.wait(_SWEEP_SECONDS):
            self._relay.forward_events()
        return 0

    def _sync(self) -> float:
        """At the start, every so often, and whenever the index has gone."""
        if self._index.site() is None:
            self._level.clear()
            self._next_sync = 0
        if time.monotonic() >= self._next_sync:
            sync(self._wiki, self._index, self._unless_stopping)
            self._next_sync = time.monotonic() + self._sync_seconds if self._sync_seconds > 0 else math.inf
            self._stamp("sync")
        self._level.set()
        return _SYNC_POLL_SECONDS

    def _unless_stopping(self, _done: int, _total: int) -> None:
        if self._stop.is_set():
            raise Stopping

    def _stamp(self, part: str) -> None:
        self._times[part] = datetime.now(UTC).isoformat(timespec="seconds")
