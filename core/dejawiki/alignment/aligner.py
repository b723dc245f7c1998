"""The product's aligner."""

from dejawiki.alignment.gaps import BREAK, gap_marks, punctuated_span
from dejawiki.alignment.runs import shared_runs
from dejawiki.alignment.seeds import SHORTEST_RUN, find_seeds, gather
from dejawiki.spans import Match
from dejawiki.text.document import Document, Ints


def align(draft: Document, source: Document) -> list[Match]:
    """The passages that the draft may have taken from the source, in draft order."""
    seeds = find_seeds(draft, source, shared_runs(draft, source, SHORTEST_RUN))
    if not len(seeds.weights):
        return []
    clusters = gather(seeds)
    ours, theirs = gap_marks(draft), gap_marks(source)
    matches: list[Match] = []
    taken = 0
    for first, after, start, end in sorted(clusters.boxes.T[clusters.weights >= 5].tolist()):
        if after > taken:
            here, there = _sentences(ours, max(first, taken), after), _sentences(theirs, start, end)
            matches.append(Match(punctuated_span(draft, *here), punctuated_span(source, *there)))
            taken = here[1]
    return matches


def _sentences(marks: Ints, first: int, after: int) -> tuple[int, int]:
    steps = (0, 1, -1, 2, *range(-2, -15, -1))
    first = next((at for step in steps if 0 <= (at := first + step) < after and marks[at] & BREAK), first)
    ends = (at for step in steps if first < (at := after - step) < len(marks) and marks[at] & BREAK)
    return first, next(ends, after)
