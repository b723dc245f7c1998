"""Work that releases the interpreter's lock, shared with a second core if one is free."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache


@cache
def _helper(_process: int) -> ThreadPoolExecutor:
    """One for each process, since a thread does not survive a fork."""
    return ThreadPoolExecutor(1, "dejawiki-search")


def shared_map[T, R](work: Callable[[T], R], items: Sequence[T]) -> list[R]:
    """Both threads take the next item, so the caller never waits for a helper that has not started."""
    if len(items) < 2:
        return list(map(work, items))
    rest = enumerate(items)

    def take() -> dict[int, R]:
        return {at: work(item) for at, item in rest}

    helped = _helper(os.getpid()).submit(take)
    results = take()
    if not helped.cancel():
        results |= helped.result()
    return [results[at] for at in range(len(items))]
