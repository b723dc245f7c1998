"""What the corpora of labelled pairs have in common."""

from typing import NamedTuple


class Example(NamedTuple):
    draft: str
    source: str
    label: str
