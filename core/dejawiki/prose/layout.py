"""Joins what is left unpainted into paragraphs, and notes where each run of it stood."""

import re
from array import array
from bisect import bisect_right
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from dejawiki.prose.canvas import BREAK, CODE_LINE, ITEM_LINE, NOTHING, SPACE, TEXT_LINE, Canvas
from dejawiki.prose.model import Prose, Role
from dejawiki.spans import merged

# A gap is paint with the white space that follows. Markup that merely ends a word leaves the space alone.
_GAP = re.compile(r"([\x01-\x07\n](?:(?<=[^ ]\x01)\x01*+(?= [^\x01-\x07\n ])|[\x01-\x07\n ]*+))")
_BLANK = re.compile(r"[^\x01]")
_BREAK = re.compile(r"[\x03-\x07\n]")
_LINE_ROLES = {ITEM_LINE: Role.ITEM, TEXT_LINE: Role.TEXT, CODE_LINE: Role.CODE}
_PRECEDENCE = (Role.TEXT, Role.PARAMETER, Role.ITEM, Role.CELL, Role.CODE, Role.QUOTATION)
"""Where roles are nested the later one wins: a list inside a template is a list."""
_LONGEST_REMEMBERED_GAP = 80


class _Gap(NamedTuple):
    blank_at: int
    """Where its first white space is."""
    end_at: int
    """Where a paragraph that ends in it ends."""
    breaks: bool
    starts_line: bool
    line_role: Role | None


def _read_gap(gap: str) -> _Gap:
    blank, first_break = _BLANK.search(gap), _BREAK.search(gap)
    newlines = gap.count("\n")
    last_line = gap[gap.rfind("\n") + 1 :]
    line_role = next((role for mark, role in _LINE_ROLES.items() if mark in last_line), None)
    return _Gap(
        blank.start() if blank else 0,
        len(gap[: first_break.start()].rstrip(" " + SPACE)) if first_break else 0,
        newlines > 1 or BREAK in gap or line_role is not None,
        newlines > 0 or line_role is not None,
        line_role,
    )


_recall_gap = lru_cache(maxsize=8192)(_read_gap)


def lay_out(canvas: Canvas, headings: list[tuple[int, str]]) -> Prose:
    runs, offsets, paragraphs = _runs(canvas.text)
    starts = array("I", accumulate(map(len, runs), initial=0))
    text = "".join(runs)[:-1]
    sections = [(min(starts[bisect_right(offsets, at)], len(text)), title) for at, title in headings]
    roles, units = _roles(canvas, paragraphs), array("I", canvas.units)
    return Prose(text, roles, starts[:-1], array("I", offsets), sections, canvas.limit, units)


def _runs(painted: str) -> tuple[list[str], list[int], list[tuple[int, Role | None]]]:
    """The runs of prose, their offsets, and each paragraph's offset with the role of its line.

    Every paragraph ends with a run that is a newline. A line with a role is never joined to the next.
    """
    pieces = _GAP.split(f"{BREAK}{painted}{BREAK}".replace("  ", " " + SPACE))
    runs: list[str] = []
    offsets: list[int] = []
    paragraphs: list[tuple[int, Role | None]] = []
    line_role = None
    at = -1
    for gap, run in zip(pieces[1::2], pieces[2::2], strict=True):
        if gap.strip(NOTHING):
            read = _recall_gap if len(gap) <= _LONGEST_REMEMBERED_GAP else _read_gap
            blank_at, end_at, breaks, starts_line, next_role = read(gap)
            if starts_line:
                breaks = breaks or line_role is not None
                line_role = next_role
            spaced = bool(runs) and runs[-1][-1] == " "
            if breaks:
                if spaced:
                    runs[-1] = runs[-1][:-1]
                if runs:
                    runs.append("\n")
                    offsets.append(at + (end_at or -spaced))
                paragraphs.append((at + len(gap), line_role))
            elif not spaced:
                runs.append(" ")
                offsets.append(at + blank_at)
        at += len(gap)
        runs.append(run)
        offsets.append(at)
        at += len(run)
    # Nothing follows the closing break.
    return runs[:-1], offsets[:-1], paragraphs[:-1]


def _roles(canvas: Canvas, paragraphs: list[tuple[int, Role | None]]) -> bytes:
    if not canvas.zones:
        return bytes([role or Role.TEXT for _, role in paragraphs])
    ranks = bytearray(len(canvas.text))
    for rank, role in enumerate(_PRECEDENCE):
        for start, end in merged(canvas.zones.get(role, ())):
            ranks[start:end] = bytes([rank]) * (end - start)
    return bytes(
        [_PRECEDENCE[max(ranks[at], _PRECEDENCE.index(role or Role.TEXT))] for at, role in paragraphs]
    )
