"""Where words start and end, in scripts with and without spaces."""

import unicodedata
from itertools import accumulate, pairwise

import regex
from icu4py.breakers import WordBreaker

# Soft hyphens and word joiners stand inside words without ending them.
_WORD = regex.compile(r"([\p{L}\p{N}][\p{L}\p{N}\p{M}\p{Cf}]*)")
_UNSPACED = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]")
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


def split_words(text: str) -> list[str]:
    """The text in pieces that join to it again: words at the odd places, the gaps at the even ones."""
    pieces: list[str] = _WORD.split(text)
    if text.isascii() or not _UNSPACED.search(text):
        return pieces
    finer = pieces[:1]
    for run, gap in zip(pieces[1::2], pieces[2::2], strict=True):
        for word in _broken(run) if _UNSPACED.search(run) else [run]:
            finer += (word, "")
        finer[-1] = gap
    return finer
