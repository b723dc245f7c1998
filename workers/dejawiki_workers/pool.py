"""Work spread over the machine's cores."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ProcessPoolExecutor
from itertools import chain

from dejawiki.errors import DejaWikiError

# One process reads and writes for all, and cannot keep more than these busy.
_MOST_PROCESSES = 6
_AHEAD = 3


def in_processes[T, R](function: Callable[[T], R], items: Iterable[T]) -> Generator[R]:
    """`map`, with a bounded look-ahead. A single item is not worth starting a process for.

    If reading `items` fails, the results of those read before still come out first. Close it when
    stopping early: the garbage collector might do so from the pool's own thread, and fail.
    """
    count = min(os.process_cpu_count() or 1, _MOST_PROCESSES)
    running: deque[Future[R]] = deque()
    rest = iter(items)
    held: list[T] = []
    pool = process_pool(count)
    failure = None
    try:
        try:
            for item in rest:
                held.append(item)
                if running or len(held) > 1:
                    running.extend(pool.submit(function, waiting) for waiting in held)
                    held.clear()
                if len(running) > _AHEAD * count:
                    yield running.popleft().result()
        except DejaWikiError as error:
            failure = error
        yield from chain(map(function, held), (future.result() for future in running))
    finally:
        pool.shutdown(cancel_futures=True)
    if failure:
        raise failure


def process_pool(count: int) -> ProcessPoolExecutor:
    # A forked child would inherit the index's threads and locks in whatever state they are.
    return ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _follow_parent)


def _follow_parent() -> None:
    """Leave Ctrl-C to the parent, and end with it even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
