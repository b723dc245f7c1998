"""Which of a page's paragraphs count as prose."""

from typing import NamedTuple

from dejawiki.prose.model import Prose, Role
from dejawiki.rules.lists import reads_as_sentence
from dejawiki.spans import Span

_LISTED = (Role.ITEM, Role.CELL)


class Paragraph(NamedTuple):
    start: int
    end: int
    role: int


def paragraphs_of(prose: Prose, *, code: bool, within: Span | None = None) -> list[Paragraph]:
    start, end = within or (0, len(prose.text))
    roles = prose.roles[prose.text.count("\n", 0, start) :]
    paragraphs = []
    for line, role in zip(prose.text[start:end].split("\n"), roles, strict=False):
        if line and (reads_as_sentence(line) if role in _LISTED else code or role != Role.CODE):
            paragraphs.append(Paragraph(start, start + len(line), role))
        start += len(line) + 1
    return paragraphs
