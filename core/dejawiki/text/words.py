"""Where words start and end, in scripts with and without spaces."""

import regex
from icu4py.breakers import WordBreaker

# Soft hyphens and word joiners stand inside words without ending them.
_WORD = regex.compile(r"([\p{L}\p{N}][\p{L}\p{N}\p{M}\p{Cf}]*)")
_UNSPACED = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]")


def split_words(text: str) -> list[str]:
    """The text in pieces that join to it again: words at the odd places, the gaps at the even ones."""
    pieces: list[str] = _WORD.split(text)
    if text.isascii() or not _UNSPACED.search(text):
        return pieces
    finer = pieces[:1]
    for run, gap in zip(pieces[1::2], pieces[2::2], strict=True):
        for word in WordBreaker(run, "und") if _UNSPACED.search(run) else [run]:
            finer += (word, "")
        finer[-1] = gap
    return finer
