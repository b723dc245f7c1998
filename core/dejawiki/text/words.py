"""Where words start and end, in scripts with and without spaces."""

import unicodedata
from itertools import accumulate, pairwise

import numpy as np
import regex
from icu4py.breakers import WordBreaker
from numpy.typing import NDArray

from dejawiki.text.language import Memo

_UNSPACED = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]")
# Accents, soft hyphens and word joiners go with the character before them.
_ATTACHED = r"[\p{M}\p{Cf}]"
_STRAY = regex.compile(rf"(?<![^ ]){_ATTACHED}+")
_KIND = regex.compile(rf"(?P<attached>{_ATTACHED})|(?P<word>[\p{{L}}\p{{N}}])|(?P<blank>.)", regex.DOTALL)
_KINDS = Memo[str](lambda character: _KIND.match(character).lastgroup)
_ASCII = bytes(range(128))
_ASCII_BLANKED = bytes(code if code > 127 or chr(code).isalnum() else ord(" ") for code in range(256))
_FEW_MARKS = 20
# Normalising takes the square of the marks on one letter. Unicode's stream-safe format allows it 30.
_LETTER = regex.compile(rf".{_ATTACHED}{{0,30}}", regex.DOTALL)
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
    encoded = text.encode("utf-8", "replace")
    blanked = encoded.translate(_ASCII_BLANKED).decode()
    if blanked.isascii():
        return blanked.split(), blanked
    others = "".join(set(encoded.translate(None, _ASCII).decode()))
    blanked = _blanked(blanked, others)
    runs = blanked.split()
    return _spaced_out(runs) if _UNSPACED.search(others) else runs, blanked


def _blanked(text: str, others: str) -> str:
    """`others` are the text's characters beyond ASCII. Few of them are marks, and replacing one is quick."""
    kinds = list(map(_KINDS.__getitem__, others))
    marks = [character for character, kind in zip(others, kinds, strict=True) if kind == "blank"]
    if len(marks) > _FEW_MARKS:
        text = text.translate(dict.fromkeys(map(ord, marks), " "))
    else:
        for mark in marks:
            text = text.replace(mark, " ")
    return _STRAY.sub(lambda stray: " " * len(stray[0]), text) if "attached" in kinds else text


def _spaced_out(runs: list[str]) -> list[str]:
    """A breaker takes long to start, so all the runs share one, a line each."""
    unspaced = [at for at, run in enumerate(runs) if not run.isascii() and _UNSPACED.search(run)]
    lines = " ".join(_broken("\n".join([runs[at] for at in unspaced]))).splitlines()
    for at, line in zip(unspaced, lines, strict=True):
        runs[at] = line
    return " ".join(runs).split()
