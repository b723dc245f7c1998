"""The prose of an edit, without reading the parts of the page that it left alone."""

import re
from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, pairwise

from dejawiki.prose.extract import extract_prose, find_containers
from dejawiki.prose.model import Prose
from dejawiki.spans import Span, merged
from dejawiki.wiki import Site

# A paragraph ends before an empty line, a list item or a heading, whatever stands before it.
_PARAGRAPH_END = re.compile(r"\n(?=\r?\n|[*#:;]|=.*=\r?\n)")


def extract_changes(base: str, text: str, site: Site) -> tuple[Prose, Prose]:
    """The prose of what an edit took from `base`, and of what it put into `text`.

    A changed paragraph is read with the whole of any template, table, tag or comment around it. One that
    was only moved is left out. Offsets count in the whole of each wikitext.
    """
    old, new = _pieces(base), _pieces(text)
    known = {content for _, content in old}
    changed = [span for span, content in new if content not in known]
    if changed and len(changed) < len(new):
        changed = list(_with_containers(changed, [span for span, _ in new], find_containers(text, site)))
    starts = {start for start, _ in changed}
    untouched = {content for (start, _), content in new if start not in starts}
    untouched -= {content for (start, _), content in new if start in starts}
    removed = [span for span, content in old if content not in untouched]
    return _extract_parts(base, removed, site), _extract_parts(text, changed, site)


def _pieces(wikitext: str) -> list[tuple[Span, str]]:
    """The text cut at the ends of paragraphs, and each piece as it is compared."""
    cuts = [0, *(end.start() for end in _PARAGRAPH_END.finditer(wikitext)), len(wikitext)]
    return [((a, b), wikitext[a:b].replace("\r", "").strip()) for a, b in pairwise(cuts)]


def _with_containers(changed: list[Span], pieces: list[Span], containers: list[Span]) -> Iterator[Span]:
    """The pieces that are changed, or tied to a changed one by markup that reaches across."""
    cuts = [start for start, _ in pieces]
    tied = [False] * len(pieces)
    for start, end in merged(containers):
        first, after = bisect_right(cuts, start), bisect_right(cuts, end - 1)
        tied[first:after] = [True] * (after - first)
    groups = list(accumulate(not to_previous for to_previous in tied))
    wanted = {groups[bisect_right(cuts, start) - 1] for start, _ in changed}
    return (piece for piece, group in zip(pieces, groups, strict=True) if group in wanted)


def _extract_parts(wikitext: str, parts: list[Span], site: Site) -> Prose:
    parts = merged(parts)
    prose = extract_prose("".join(wikitext[start:end] for start, end in parts), site)
    if len(parts) == 1 and parts[0][0] == 0:
        return prose
    joints = list(accumulate((end - start for start, end in parts[:-1]), initial=0))

    def in_whole(offsets: Sequence[int]) -> Sequence[int]:
        # A part starts with a line break, so an offset at a joint is the end of the part before it.
        places = (max(bisect_left(joints, offset) - 1, 0) for offset in offsets)
        return array(
            "I", (offset - joints[at] + parts[at][0] for offset, at in zip(offsets, places, strict=True))
        )

    return replace(prose, wikitext_offsets=in_whole(prose.wikitext_offsets), units=in_whole(prose.units))
