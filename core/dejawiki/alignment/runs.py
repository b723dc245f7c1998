"""Runs of words that two texts share, in time that repetition does not increase."""

from typing import NamedTuple

import numpy as np

from dejawiki.text.document import Document, Flags, Ints

MIXER = np.int64(-0x61C8864680B583EB)
"""An odd multiplier that spreads a word's id over 64 bits; products wrap round."""


class Run(NamedTuple):
    """Counted in words. `Document.span(run.draft, run.draft + run.length)` gives the characters."""

    draft: int
    source: int
    length: int


def ngram_keys(ids: Ints, n: int) -> Ints:
    """A hash of the `n` words that start at each place."""
    return np.correlate(ids, np.full(n, MIXER).cumprod()) if len(ids) >= n else ids[:0]


def firsts_of_groups(values: Ints) -> Flags:
    """Where a value differs from the one before it."""
    flags = np.ones(len(values), bool)
    np.not_equal(values[1:], values[:-1], out=flags[1:])
    return flags


def shared_runs(draft: Document, source: Document, shortest: int) -> list[Run]:
    """Runs of at least `shortest` equal stems, in draft order.

    Every such stretch of the draft is paired with one place in the source, however often it stands there.
    Neighbouring runs can share up to `shortest - 1` words of the draft.
    """
    return list(map(Run, *run_table(draft, source, shortest).tolist(), strict=True))


def run_table(draft: Document, source: Document, shortest: int) -> Ints:
    """The `shared_runs` as the columns of an array."""
    here, there = _partners(ngram_keys(draft.ids, shortest), ngram_keys(source.ids, shortest))
    if not len(here):
        return np.empty((3, 0), np.int64)
    steps = np.arange(len(here))
    firsts = (firsts_of_groups(here - steps) | firsts_of_groups(there - steps)).nonzero()[0]
    lengths = np.append(firsts[1:], len(here)) - firsts + shortest - 1
    return np.array([here[firsts], there[firsts], lengths])


def _partners(ours: Ints, theirs: Ints) -> tuple[Ints, Ints]:
    """The places of our keys that they have too, and for each one place of theirs."""
    if not len(theirs):
        return theirs, theirs
    order = theirs.argsort(kind="stable")
    ranked = theirs[order]
    low = ranked.searchsorted(ours)
    here = (ranked.take(low, mode="clip") == ours).nonzero()[0]
    keys, low = ours[here], low[here]
    counts = ranked.searchsorted(keys, "right") - low
    if (counts == 1).all():
        return here, order[low]
    # Pairing the k-th occurrence with the k-th keeps a text that repeats itself in one run.
    there = order[low + _occurrence_numbers(keys) % counts]
    # A repeated phrase inside a copy belongs with the nearest words around it that are not repeated.
    steps = np.arange(len(here))
    following = np.minimum.accumulate(np.where(counts == 1, steps, steps[-1])[::-1])[::-1]
    preceding = np.maximum.accumulate(np.where(counts == 1, steps, 0))
    shifts = there - here
    for anchors in (following, preceding):
        guess = (here + shifts[anchors]).clip(0, len(theirs) - 1)
        there = np.where((theirs[guess] == keys) & (counts[anchors] == 1), guess, there)
    return here, there


def _occurrence_numbers(keys: Ints) -> Ints:
    """How often each key has occurred before."""
    order = keys.argsort(kind="stable")
    steps = np.arange(len(keys))
    numbers = np.empty_like(steps)
    numbers[order] = steps - np.maximum.accumulate(steps * firsts_of_groups(keys[order]))
    return numbers
