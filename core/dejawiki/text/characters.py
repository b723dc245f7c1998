"""The Unicode classes of all of a text's characters at once, which a pattern would test one by one."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
import regex
from numpy.typing import NDArray

_CODE_POINTS = 0x110000
_UNSEEN = 0x80


class Characters(NamedTuple):
    codes: NDArray[np.uint32]
    classes: NDArray[np.uint8]
    present: int
    """The bits of all the classes that occur."""


class Classes:
    """Up to seven classes, each a bit and a pattern. A character is looked up when it first occurs."""

    def __init__(self, patterns: Mapping[int, str]) -> None:
        self._patterns = {bit: regex.compile(pattern, regex.V1) for bit, pattern in patterns.items()}
        self._table = np.full(_CODE_POINTS, _UNSEEN, np.uint8)

    def of(self, text: str) -> Characters:
        codes = np.frombuffer(text.encode("utf-32-le", "surrogatepass"), "<u4")
        classes = self._table.take(codes)
        present = int(np.bitwise_or.reduce(classes))
        if not present & _UNSEEN:
            return Characters(codes, classes, present)
        for code in set(codes[classes == _UNSEEN].tolist()):
            self._table[code] = sum(bit for bit, found in self._patterns.items() if found.match(chr(code)))
        return self.of(text)
