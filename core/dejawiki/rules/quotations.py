"""Words that two pages share because both quote them."""

import re

from dejawiki.alignment.runs import shared_runs
from dejawiki.findings import Finding, Side
from dejawiki.prose.model import Role
from dejawiki.spans import Span

# A straight mark opens only before a word, so an inch mark never does, and no quotation outlasts its line.
_QUOTED = re.compile(
    r'(?<![^\s(\[—–:])"(?=\S)[^"\n]{40,3000}(?<=\S)"(?!\w)'
    r"|“[^“”\n]{40,3000}”|„[^„“”\n]{40,3000}[“”]|«[^«»\n]{40,3000}»|»(?=\S)[^«»\n]{40,3000}«"
    r"|[“「『][^“”「」『』\n]{15,3000}[”」』]"
)
_RUN = 4
_VERBATIM = 0.85
_OWN_WORDS = 8


def _quoted_words(side: Side) -> bytearray:
    """A flag for each word of the passage."""
    quotations: list[Span] = [found.span() for found in _QUOTED.finditer(side.around.text)]
    quotations += [
        (start - side.offset, end - side.offset)
        for start, end, role in side.excerpt.paragraphs(side.in_excerpt)
        if role == Role.QUOTATION
    ]
    flags = bytearray(len(side.words))
    for start, end in quotations:
        first, after = side.words.words_in((start - side.span[0], end - side.span[0]))
        flags[first:after] = b"\1" * (after - first)
    return flags


def is_shared_quote(finding: Finding) -> bool:
    """Whether the draft quotes the words, and shares next to nothing with the source outside the marks.

    Speech that was reworded is no quotation, and neither is a copied paragraph that has one in it.
    """
    quoted = _quoted_words(finding.draft)
    if 2 * quoted.count(1) < len(quoted):
        return False
    copied = bytearray(len(quoted))
    for first, _, length in shared_runs(finding.draft.words, finding.source.words, _RUN):
        copied[first : first + length] = b"\1" * length
    inside = sum(map(min, quoted, copied, strict=True))
    return inside >= _VERBATIM * quoted.count(1) and copied.count(1) - inside < _OWN_WORDS
