"""Numbers and dates on which two copies of a passage differ."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rapidfuzz.distance import Indel

from dejawiki.answer import Passage
from dejawiki.situations.report import Disagreement
from dejawiki.spans import Span
from dejawiki.text.words import split_words

MOST = 20
_CONTEXT = 3
_MONTHS = {
    name: str(month)
    for names in (
        "january february march april may june july august september october november december",
        "jan feb mar apr may jun jul aug sep oct nov dec",
        "januar februar märz april mai juni juli august september oktober november dezember",
        "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre",
        "janvier février mars avril mai juin juillet août septembre octobre novembre décembre",
    )
    for month, name in enumerate(names.split(), 1)
}
# "One" is more often a pronoun.
_SMALL = "two three four five six seven eight nine ten eleven twelve"
_TEENS = "thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NUMBERS = {
    **{name: str(value) for value, name in enumerate(f"{_SMALL} {_TEENS}".split(), 2)},
    **{name: str(10 * tens) for tens, name in enumerate(_TENS.split(), 2)},
}

_MONTH = rf"(?:{'|'.join(_MONTHS)})\b"
_DIGITS = r"\d+(?:[.,:/-]\d+|\s\d{3}(?!\d))*(?:st|nd|rd|th)?"
_JOINT = r"[.,]? (?:of |de )?"
_DATE = rf"{_DIGITS}{_JOINT}{_MONTH}(?:{_JOINT}{_DIGITS})?|\b{_MONTH}{_JOINT}{_DIGITS}(?:,? \d{{4}})?"
_FIGURE = re.compile(rf"(?<!\d)(?:{_DATE}|{_DIGITS}|\b(?:{'|'.join(_NUMBERS)})\b)", re.IGNORECASE)
_THOUSANDS = re.compile(r"(?<=\d)[.,\s](?=\d{3}(?!\d))")
_PART = re.compile(r"\d+(?:[.,:]\d+)*|[^\W\d]+")
_DIGIT = re.compile(r"\d")
_ANY_FIGURE = "#"


class _Token(NamedTuple):
    key: str
    span: Span


def disagreements_in(passages: Iterable[Passage]) -> tuple[Disagreement, ...]:
    found = (item for passage in passages for item in _between(passage.draft_text, passage.source_text))
    return tuple(dict.fromkeys(found))[:MOST]


def _between(draft: str, source: str) -> Iterator[Disagreement]:
    """Figures are compared where the words beside them are the same."""
    ours, theirs = _tokens(draft), _tokens(source)
    alignment = Indel.opcodes([token.key for token in ours], [token.key for token in theirs])
    for block in alignment.as_matching_blocks():
        for step in range(block.size if block.size >= _CONTEXT else 0):
            here, there = block.a + step, block.b + step
            one, other = draft[slice(*ours[here].span)], source[slice(*theirs[there].span)]
            if ours[here].key == _ANY_FIGURE and _differ(one, other):
                yield Disagreement(_around(draft, ours, here), _around(source, theirs, there))


def _differ(one: str, other: str) -> bool:
    """Order counts only between figures written alike. An exact date agrees with a vaguer one."""
    ours, theirs = _parts(one), _parts(other)
    if _DIGIT.sub("0", one) == _DIGIT.sub("0", other):
        return ours != theirs
    return not (Counter(ours) <= Counter(theirs) or Counter(theirs) <= Counter(ours))


def _tokens(text: str) -> list[_Token]:
    tokens: list[_Token] = []
    at = 0
    for figure in [*(match.span() for match in _FIGURE.finditer(text)), None]:
        for place, piece in enumerate(split_words(text[at : figure[0] if figure else None])):
            if place % 2:
                tokens.append(_Token(piece.casefold(), (at, at + len(piece))))
            at += len(piece)
        if figure:
            tokens.append(_Token(_ANY_FIGURE, figure))
            at = figure[1]
    return tokens


def _parts(figure: str) -> list[str]:
    """The same values for `3 May 1854`, `May 3rd, 1854` and `1854-05-03`, and for `1,200` and `1200`."""
    parts = _PART.findall(_THOUSANDS.sub("", figure.casefold()).replace(",", "."))
    values = (
        part.lstrip("0") if part[0].isdigit() else _MONTHS.get(part, _NUMBERS.get(part)) for part in parts
    )
    return [value for value in values if value is not None]


def _around(text: str, tokens: list[_Token], place: int) -> str:
    near = tokens[max(place - _CONTEXT, 0) : place + _CONTEXT + 1]
    return " ".join(text[near[0].span[0] : near[-1].span[1]].split())
