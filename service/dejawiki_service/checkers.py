"""The processes that check drafts, so that they use every core and wait for no backfill."""

import asyncio
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import cache

from starlette.concurrency import run_in_threadpool

from dejawiki.check import check
from dejawiki.index import PassageIndex
from dejawiki.request import Request
from dejawiki_service.replies import Reply, reply_from
from dejawiki_service.settings import Settings
from dejawiki_service.wire import decode, encode
from dejawiki_service.wiring import open_index
from dejawiki_workers.pool import process_pool

_LONG_REQUEST = 100_000

_index = cache(open_index)


def _checked(index: PassageIndex, body: bytes) -> Reply:
    return reply_from(lambda: check(decode(body, Request), index))


def _checked_in_child(settings: Settings, body: bytes) -> Reply:
    return _checked(_index(settings), body)


class Checkers:
    """For one event loop. A long request is checked in a thread here, and so holds up no short one."""

    def __init__(self, settings: Settings, index: PassageIndex) -> None:
        self._settings = settings
        self._index = index
        self._pool = self._started()

    def _started(self) -> ProcessPoolExecutor:
        """A first task for each process starts it, and loads what a check needs before an author waits."""
        pool = process_pool(self._settings.checkers)
        for _ in range(self._settings.checkers):
            pool.submit(_checked_in_child, self._settings, encode(Request("")))
        return pool

    async def check(self, body: bytes) -> Reply:
        if len(body) > _LONG_REQUEST:
            return await run_in_threadpool(_checked, self._index, body)
        for _ in range(2):
            pool = self._pool
            try:
                return await asyncio.wrap_future(pool.submit(_checked_in_child, self._settings, body))
            except BrokenProcessPool:
                if pool is self._pool:
                    self._pool = self._started()
        message = "The process that checks drafts was killed. The machine may be out of memory."
        return Reply(encode({"error": message}), 503, message)

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)
