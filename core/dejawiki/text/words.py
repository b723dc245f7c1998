"""Where words start and end, in scripts with and without spaces."""

import unicodedata
from itertools import accumulate, pairwise

import numpy as np
import regex
from icu4py.breakers import WordBreaker
from numpy.typing import NDArray

from dejawiki.text.characters import Classes

_UNSPACED = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]")
_WORD, _ATTACHED, _UNSPACED_SCRIPT = 1, 2, 4
# Accents, soft hyphens and word joiners go with the character before them.
_CLASSES = Classes({_WORD: r"[\p{L}\p{N}]", _ATTACHED: r"[\p{M}\p{Cf}]", _UNSPACED_SCRIPT: _UNSPACED.pattern})
_BLANK = np.uint32(ord(" "))
_LETTER = regex.compile(r".[\p{M}\p{Cf}]*")
_INVISIBLE = regex.compile(r"[\p{Cf}\p{Variation_Selector}]")


def _broken(run: str) -> list[str]:
    """ICU's dictionaries know composed, visible letters only, so the cuts are found in those."""
    if unicodedata.is_normalized("NFC", run) and not _INVISIBLE.search(run):
        return list(WordBreaker(run, "und"))
    written = _LETTER.findall(run)
    plain = [unicodedata.normalize("NFC", _INVISIBLE.sub("", letter)) for letter in written]
    places = dict(
        zip(*(accumulate(map(len, letters), initial=0) for letters in (plain, written)), strict=True)
    )
    cuts = accumulate(map(len, WordBreaker("".join(plain), "und")), initial=0)
    return [run[start:end] for start, end in pairwise(places[cut] for cut in cuts if cut in places)]


def words_of(text: str) -> list[str]:
    return _words(text)[0]


def placed_words(text: str) -> tuple[list[str], NDArray[np.int64], NDArray[np.int64]]:
    """The words, where each starts, and where each ends."""
    words, blanked = _words(text)
    lengths = np.fromiter(map(len, words), np.int64, len(words))
    inside = np.frombuffer(blanked.encode("ascii", "replace"), np.uint8) != ord(" ")
    starts = inside.nonzero()[0].take(lengths.cumsum() - lengths)
    return words, starts, starts + lengths


def split_words(text: str) -> list[str]:
    """The text in pieces that join to it again: words at the odd places, the gaps at the even ones."""
    _, starts, ends = placed_words(text)
    edges = np.column_stack([starts, ends]).ravel().tolist()
    return [text[start:end] for start, end in pairwise([0, *edges, len(text)])]


def _words(text: str) -> tuple[list[str], str]:
    """With the text in which all else is blank."""
    blanked, unspaced = (text.translate(_ASCII_BLANKED), False) if text.isascii() else _blanked(text)
    runs = blanked.split()
    if unspaced:
        runs = [word for run in runs for word in (_broken(run) if _UNSPACED.search(run) else [run])]
    return runs, blanked


def _blanked(text: str) -> tuple[str, bool]:
    """With whether it holds a script that has no spaces."""
    codes, classes, present = _CLASSES.of(text)
    if present & _ATTACHED:
        classes = classes.take(np.maximum.accumulate(np.where(classes & _ATTACHED, 0, np.arange(len(codes)))))
    blanked = np.where(classes & _WORD, codes, _BLANK).tobytes().decode("utf-32-le")
    return blanked, bool(present & _UNSPACED_SCRIPT)


_ASCII_BLANKED = _blanked(bytes(range(128)).decode())[0]
