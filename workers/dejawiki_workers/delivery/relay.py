"""From the wiki's Redis Stream, and from the sweep, to Celery's queues."""

import re
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

import redis
from kombu.exceptions import OperationalError

from dejawiki.errors import InputError, UnavailableError
from dejawiki_workers import metrics
from dejawiki_workers.delivery.batches import Batch, batches
from dejawiki_workers.delivery.tasks import TASK, celery_app, queue_for
from dejawiki_workers.wiki.messages import Due

STREAM = "dejawiki:events"

# What redis-py, Celery and the extension all read alike. To Celery, a semicolon parts two servers.
_ADDRESS = re.compile(r"rediss?://[^/;?#]+(/\d*)?")
_EVENTS_A_READ = 500
_WAIT_MILLISECONDS = 1000
_BUSY_SECONDS = 0.05


def connect(redis_url: str) -> redis.Redis:
    if _ADDRESS.fullmatch(redis_url):
        with suppress(ValueError):
            return redis.Redis.from_url(redis_url, socket_timeout=5, socket_connect_timeout=5)
    raise InputError(
        "DEJAWIKI_REDIS_URL must have the form redis://host:port/number, with any password percent-encoded."
    )


class Relay:
    def __init__(self, redis_url: str) -> None:
        self._redis = connect(redis_url)
        self._app = celery_app(redis_url)

    def forward_events(self) -> None:
        """Wait a moment for events and send their pages on.

        An event leaves the stream only once its task is queued. A relay that dies in between, or a second
        relay, sends it twice, which changes nothing; so no consumer group is needed.

        While a task waits for a worker, events stay in the stream. So the busier the wiki, the more pages
        share a job.
        """
        with _reachable():
            if self._redis.llen(queue_for(bulk=False)):
                time.sleep(_BUSY_SECONDS)
                return
            streams: Any = self._redis.xread({STREAM: 0}, _EVENTS_A_READ, _WAIT_MILLISECONDS)
            events = dict(event for _, stream in streams for event in stream)
            if events:
                due = (Due(int(event[b"page"]), event[b"bulk"] == b"1") for event in events.values())
                self._send(batches(due), "relay")
                self._redis.xdel(STREAM, *events)

    def forward_missed(self, due: Iterable[Due]) -> None:
        """Only to an empty queue: another may hold these pages, and would grow while workers are down."""
        with _reachable():
            idle = {bulk for bulk in (False, True) if not self._redis.llen(queue_for(bulk))}
            self._send(batches(page for page in due if page.bulk in idle), "sweep")

    def _send(self, jobs: Iterable[Batch], by: str) -> None:
        for batch in jobs:
            self._app.send_task(TASK, tuple(batch), queue=queue_for(batch.bulk))
            metrics.DELIVERED.labels(by).inc(len(batch.page_ids))


@contextmanager
def _reachable() -> Iterator[None]:
    try:
        yield
    except (redis.RedisError, OperationalError) as error:
        raise UnavailableError(f"Redis cannot be used: {error}") from None
