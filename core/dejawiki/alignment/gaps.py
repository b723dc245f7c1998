"""What stands between words: the marks at which a passage may start or end, in any script."""

import numpy as np
import regex

from dejawiki.spans import Span
from dejawiki.text.characters import Classes
from dejawiki.text.document import Document, Ints

NEWLINE, FULL_STOP, PAUSE, SYMBOL, SPACE, CAPITAL, SMALL = (1 << bit for bit in range(7))
"""The last two describe the first letter after the gap."""
BREAK = NEWLINE | FULL_STOP

_CLASSES = Classes(
    {
        NEWLINE: r"\n",
        FULL_STOP: r"[\p{Sentence_Terminal}…]",
        PAUSE: r"[\p{Terminal_Punctuation}--\p{Sentence_Terminal}]",
        SYMBOL: r"[\p{P}\p{S}--\p{Terminal_Punctuation}]",
        SPACE: r"\s",
        CAPITAL: r"\p{Lu}",
        SMALL: r"\p{Ll}",
    }
)
_LONGEST_MARKS = 12
# French sets a space before some closing marks. Scripts without spaces open a quotation right after one.
_CLOSING = regex.compile(
    r"[^\n]*?(?=\s*\n)|\S*(?:\s[\p{Sentence_Terminal}»]+)*(?=\s)|[^\s\p{Ps}\p{Pi}]*",
)
_OPENING = regex.compile(r"(?r)(?<=\n\s*)\S[^\n]*|(?:«\s|(?<=\s))\S*|[\p{Ps}\p{Pi}]*")


def gap_marks(document: Document) -> Ints:
    """The marks before each word, and after the last. The text's two ends count as line ends."""
    classes = _CLASSES.of(f"\n{document.text}\n").classes
    # A word holds no marks, so it can be read together with the gap before it.
    marks = np.bitwise_or.reduceat(classes, np.concatenate([[0], document.ends + 1])).astype(np.int64)
    marks &= ~(CAPITAL | SMALL)
    marks[:-1] |= classes[document.starts + 1]
    return marks


def punctuated_span(document: Document, first: int, after: int) -> Span:
    """The text from word `first` up to word `after`, with the marks that open and close it."""
    start, end = document.span(first, after)
    before = document.text[document.ends[first - 1] : start] if first else "\n" + document.text[:start]
    behind = (
        document.text[end : document.starts[after]] if after < len(document) else document.text[end:] + "\n"
    )
    opening, closing = _OPENING.match(before[-_LONGEST_MARKS:]), _CLOSING.match(behind[:_LONGEST_MARKS])
    return start - len(opening[0]), end + len(closing[0])
