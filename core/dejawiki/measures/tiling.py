"""Common substrings, found with Python's own substring search, which runs in C."""

import heapq
from bisect import bisect_left

# Two characters that no word holds, so that a tile on one side never matches a tile on the other.
_TILED_A, _TILED_B = "\U0010fffe", "\U0010ffff"


def match_lengths(a: str, b: str) -> list[int]:
    """For each place in `a`, the length of the longest string from there on that `b` holds."""
    lengths = []
    end = end_in_b = 0
    for start in range(len(a)):
        end = max(end, start)
        while end < len(a):
            # The match so far goes on where it is, or else is looked for anew with one more character.
            if not b.startswith(a[end], end_in_b):
                found = b.find(a[start : end + 1])
                if found < 0:
                    break
                end_in_b = found + end - start
            end += 1
            end_in_b += 1
        lengths.append(end - start)
    return lengths


def tiled_length(a: str, b: str, shortest: int) -> int:
    """How much of `a` is covered when the longest match that overlaps no tile always becomes the next."""
    queue = [(-length, start) for start, length in enumerate(match_lengths(a, b)) if length >= shortest]
    heapq.heapify(queue)
    tiled = 0
    while queue:
        priority, start = heapq.heappop(queue)
        length = -priority
        if a[start] == _TILED_A:
            continue
        found = b.find(a[start : start + length])
        if found >= 0:
            a = a[:start] + _TILED_A * length + a[start + length :]
            b = b[:found] + _TILED_B * length + b[found + length :]
            tiled += length
        elif (left := _longest_prefix(a[start : start + length], b)) >= shortest:
            heapq.heappush(queue, (-left, start))
    return tiled


def _longest_prefix(needle: str, text: str) -> int:
    return bisect_left(range(len(needle)), True, key=lambda last: needle[: last + 1] not in text)
