"""Pairs the brackets of templates and links, so that the tokenizer is given only balanced markup.

On an opener that is never closed it takes quadratic time, and no signal stops it.
"""

import re
from dataclasses import dataclass
from typing import NamedTuple

from dejawiki.prose import limits
from dejawiki.prose.canvas import SPACE, Canvas, Stroke, cover
from dejawiki.prose.templates import holds_no_prose
from dejawiki.spans import Span

# Runs of braces and pairs of square brackets. A pattern that starts with one class is searched fastest.
_BRACKETS = re.compile(r"[{}\[\]](?:(?<=\{)\{+|(?<=\})\}+|(?<=\[)\[(?!\[)|(?<=\])\])")


@dataclass(slots=True)
class _Opener:
    start: int
    count: int
    is_link: bool
    height: int = 1
    """How deep the pairs that the tokenizer would meet in it are nested, counting itself."""


class Pairs(NamedTuple):
    outermost: list[Span]
    unread: list[Span]
    """Those of them that need the tokenizer."""


def pair_brackets(canvas: Canvas) -> Pairs:
    """Paints stray brackets and the templates that hold no prose."""
    if not any(bracket in canvas.text for bracket in "{}[]"):
        return Pairs([], [])
    pairing = _Pairing(canvas)
    pairing.run()
    canvas.paint(sorted(pairing.strokes))
    return Pairs(pairing.outermost, pairing.unread)


def _forget_from(start: int, found: list[Span] | list[Stroke]) -> None:
    while found and found[-1][0] >= start:
        found.pop()


class _Pairing:
    def __init__(self, canvas: Canvas) -> None:
        self.strokes: list[Stroke] = []
        self.unread: list[Span] = []
        self.outermost: list[Span] = []
        self._canvas = canvas
        self._open: list[_Opener] = []
        self._open_templates = 0

    def run(self) -> None:
        for brackets in _BRACKETS.finditer(self._canvas.text):
            start, end = brackets.span()
            kind = brackets[0][0]
            if kind in "{[":
                self._open.append(_Opener(start, end - start, kind == "["))
                self._open_templates += kind == "{"
            elif kind == "}":
                self._close_templates(start, end)
            elif self._open and self._open[-1].is_link:
                self._found(self._open.pop(), end, wanted=True)
            else:
                self._stray(start, end)
        self._leave_unclosed()

    def _close_templates(self, at: int, end: int) -> None:
        """Runs of braces are shared out from the inside, three to an argument and two to a template."""
        while end - at >= 2 and self._open_templates:
            opener = self._open.pop()
            if opener.is_link:
                self._stray(opener.start, opener.start + 2)
                self._raise_parent(opener.height - 1)
                continue
            taken = min(3, end - at, opener.count)
            at += taken
            left = opener.count - taken
            if left >= 2:
                self._open.append(_Opener(opener.start, left, is_link=False))
            opener.start += left
            # Arguments, and templates whose name is computed, belong to the code of templates.
            is_code = self._canvas.text.startswith("{{{", opener.start) or left >= 2
            self._found(opener, at, not is_code and not holds_no_prose(self._canvas.text, opener.start, at))
            if left < 2:
                self._open_templates -= 1
                self._stray(opener.start - left, opener.start)
        self._stray(at, end)

    def _found(self, opener: _Opener, end: int, wanted: bool) -> None:
        start = opener.start
        _forget_from(start, self.unread)
        _forget_from(start, self.outermost)
        self.outermost.append((start, end))
        if wanted and opener.height > limits.DEEPEST_NESTING:
            self._canvas.limit, wanted = limits.TOO_DEEP, False
        if wanted:
            self.unread.append((start, end))
            self._raise_parent(opener.height)
        else:
            _forget_from(start, self.strokes)
            self.strokes.append((start, self._canvas.omit(start, end)))

    def _raise_parent(self, height: int) -> None:
        if self._open:
            self._open[-1].height = max(self._open[-1].height, height + 1)

    def _stray(self, start: int, end: int) -> None:
        if end > start:
            self.strokes.append((start, cover(end - start, SPACE)))

    def _leave_unclosed(self) -> None:
        if sum(opener.count // 2 for opener in self._open) <= limits.MOST_UNCLOSED:
            for opener in self._open:
                self._stray(opener.start, opener.start + opener.count)
            return
        # What stands among so many is not prose. The lines before and after them may be.
        self._canvas.limit = limits.TOO_MANY_UNCLOSED
        start = self._open[0].start
        end = (self._canvas.text + "\n").index("\n", self._open[-1].start)
        end = max([end, *(after for first, after in self.outermost if first < end)])
        self.unread = [pair for pair in self.unread if not start <= pair[0] < end]
        self.strokes = [stroke for stroke in self.strokes if not start <= stroke[0] < end]
        self.strokes.append((start, cover(end - start, SPACE)))
        self.outermost.append((start, end))
