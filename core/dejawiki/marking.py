"""Which words of a passage both sides have."""

from collections.abc import Iterable
from itertools import pairwise

from dejawiki.spans import Span, merged
from dejawiki.text.document import Document


def shared_words(text: Document, other: Document) -> list[int]:
    """A stop word counts only beside a neighbour that it has on the other side too."""
    singles, pairs = set(other.forms), set(pairwise(other.forms))
    paired = [False, *(pair in pairs for pair in pairwise(text.forms)), False]
    return [
        at
        for at, (form, stop) in enumerate(zip(text.forms, text.stop.tolist(), strict=True))
        if paired[at] or paired[at + 1] or (not stop and form in singles)
    ]


def marked(text: Document, words: Iterable[int]) -> tuple[Span, ...]:
    """The words as stretches of the text, neighbours joined."""
    starts, ends = text.starts.tolist(), text.ends.tolist()
    return tuple((starts[first], ends[after - 1]) for first, after in merged((at, at + 1) for at in words))
