"""Chosen parts of a page's prose, read as one text."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate

from dejawiki.paragraphs import Paragraph
from dejawiki.prose.model import Prose
from dejawiki.spans import Span


class Excerpt:
    def __init__(self, prose: Prose, parts: Sequence[Paragraph]) -> None:
        self.prose = prose
        self._parts = parts
        self.text = "\n".join([prose.text[start:end] for start, end, _ in parts])
        self._starts = list(accumulate((end - start + 1 for start, end, _ in parts), initial=0))

    def _part_at(self, position: int) -> int:
        return bisect_right(self._starts, position) - 1

    def paragraphs(self, span: Span | None = None) -> list[Paragraph]:
        """The parts that reach into a stretch of the text, or all, with their offsets in it."""
        parts = (
            range(self._part_at(span[0]), self._part_at(span[1] - 1) + 1) if span else range(len(self._parts))
        )
        return [Paragraph(self._starts[i], self._starts[i + 1] - 1, self._parts[i].role) for i in parts]

    def _in_prose(self, position: int) -> int:
        part = self._part_at(position)
        return self._parts[part].start + position - self._starts[part]

    def in_prose(self, span: Span) -> Span:
        return self._in_prose(span[0]), self._in_prose(span[1] - 1) + 1
