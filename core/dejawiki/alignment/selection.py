"""Which of the placed boxes are passages: the features that tell their worth, and the choice among rivals."""

import numpy as np

from dejawiki.alignment.copies import Box
from dejawiki.alignment.edges import Placement
from dejawiki.alignment.evidence import CHANNELS, PROFILE, Strips
from dejawiki.alignment.gaps import BREAK
from dejawiki.alignment.proposals import Proposals
from dejawiki.spans import overlap
from dejawiki.text.document import Floats

_SUMMARY_RATIO = 3
"""How many times longer than a summary its source is, at least."""

_OF_A_SIDE = (
    *PROFILE,
    *(f"total_{channel}" for channel in CHANNELS),
    *("start_doubt", "end_doubt", "start_break", "end_break", "relative_doubt", "share_of_text", "growth"),
)
FEATURES = (
    *(f"{side}_{name}" for side in ("draft", "source") for name in _OF_A_SIDE),
    *("weight", "weight_per_word", "length_ratio", "weight_beside_heaviest", "copied_words"),
)


def worth_features(strips: Strips, placement: Placement, proposals: Proposals) -> Floats:
    """A row for each box."""
    cores, doubts = placement
    count = cores.shape[1] // 2
    lengths, weights = cores[1] - cores[0], proposals.weights[:count]
    profiles = strips.profiles(cores, strips.sums(cores)).T
    ratios = [
        (doubts[0] + doubts[1]) / lengths,
        lengths / (strips.text_ends - strips.origins),
        lengths / (strips.cores[1] - strips.cores[0]),
    ]
    totals = profiles[: len(CHANNELS)] * lengths
    sides = np.concatenate([profiles, totals, doubts, strips.marks[cores] & BREAK, ratios])
    copied = sum(after - first for first, after, _, _ in proposals.copies)
    whole = [
        weights,
        weights / lengths[:count],
        lengths[:count] / lengths[count:],
        weights / max(copied, weights.max()),
        np.full(count, copied),
    ]
    return np.concatenate([sides[:, :count], sides[:, count:], whole]).T


def settle(copies: list[Box], boxes: list[Box], draft_words: int) -> list[Box]:
    """The copies, and as many of the boxes (best first) as are not mostly marked already, in draft order.

    A box takes in the passages that it overlaps on both sides. But one that covers most of a better passage
    owes its worth to it, and is dropped unless it is a summary, which may quote.
    """
    passages = dict(enumerate(copies))
    owners = np.full(draft_words, -1)
    for number, (first, after, _, _) in passages.items():
        owners[first:after] = number
    for number, (first, after, start, end) in enumerate(boxes, len(copies)):
        free = (owners[first:after] < 0).nonzero()[0]
        if 2 * len(free) < after - first:
            continue
        rivals = set(owners[first:after].tolist()) & passages.keys()
        covers = any(
            2 * overlap((first, after), passages[rival][:2]) > passages[rival][1] - passages[rival][0]
            for rival in rivals
        )
        if covers and end - start < _SUMMARY_RATIO * (after - first):
            continue
        parts = [(first + int(free[0]), first + int(free[-1]) + 1, start, end)]
        parts += [passages.pop(rival) for rival in rivals if overlap(passages[rival][2:], (start, end))]
        firsts, afters, starts, ends = zip(*parts, strict=True)
        passages[number] = min(firsts), max(afters), min(starts), max(ends)
        owners[min(firsts) : max(afters)] = number
    return sorted(passages.values())
