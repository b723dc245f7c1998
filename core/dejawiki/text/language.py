"""How one language's words are normalised, stemmed and told from its stop words."""

import threading
import unicodedata
from collections.abc import Callable
from functools import cached_property, lru_cache
from typing import NamedTuple
from zlib import crc32

import regex
import Stemmer
import stopwordsiso

LONGEST_WORD = 48
_SHORT_WORD = 3
_REMEMBERED_WORDS = 400_000
# Invisible characters, and the vowel points and stretching that Arabic and Hebrew writers use at will.
_OPTIONAL = regex.compile(r"[\p{Cf}\p{Variation_Selector}\u0591-\u05c7\u0640\u064b-\u065f\u0670]")
_SAME_AS = {"nb": "no", "nn": "no", "simple": "en"}


class Word(NamedTuple):
    form: str
    """Without case, and in one Unicode normal form."""
    stem: str
    id: int
    """A hash of the stem, the same in every process."""
    stop: bool


class Memo[T](dict[str, T]):
    """A bounded cache that `map` can read at the speed of a plain dict."""

    def __init__(self, compute: Callable[[str], T]) -> None:
        self._compute = compute

    def __missing__(self, key: str) -> T:
        if len(self) >= _REMEMBERED_WORDS:
            self.clear()
        value = self[key] = self._compute(key)
        return value


def normal_form(word: str) -> str:
    word = word[:LONGEST_WORD]
    if word.isascii():
        return word if word.islower() else word.lower()
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", word).casefold())
    # Turkish capitals fold to letters that its lower-case text does not use.
    plain: str = _OPTIONAL.sub("", folded).replace("i\u0307", "i").replace("ı", "i")
    return "".join(plain.split()) or word


class Language:
    """A language that the libraries do not know gets no stemming and no stop words."""

    def __init__(self, code: str) -> None:
        self.code = code
        self._lock = threading.Lock()
        self.words: Memo[Word] = Memo(self._analyse)
        self.terms: Memo[str] = Memo(self._term)
        """What each written word is indexed as; nothing for a short stop word."""

    @cached_property
    def stop_words(self) -> frozenset[str]:
        return frozenset(map(normal_form, stopwordsiso.stopwords(self.code)))

    @cached_property
    def _stemmer(self) -> Callable[[str], str]:
        try:
            stem: Callable[[str], str] = Stemmer.Stemmer(self.code, 0).stemWord
        except KeyError:
            return str
        return stem

    def stem(self, form: str) -> str:
        with self._lock:  # A Snowball stemmer keeps state between calls.
            stem = self._stemmer(form)
        # Reading the caches costs what fetching their strings from memory does, so equal ones are shared.
        return form if stem in ("", form) else stem

    def _term(self, written: str) -> str:
        # The longer words of the stop lists, such as "think" or "before", are what finds a heavy rewrite.
        form = normal_form(written)
        return "" if len(form) <= _SHORT_WORD and form in self.stop_words else self.stem(form)

    def _analyse(self, written: str) -> Word:
        form = normal_form(written)
        if form != written and normal_form(form) == form:
            return self.words[form]
        stem = self.terms.get(form) or self.stem(form)
        return Word(form, stem, crc32(stem.encode()), form in self.stop_words)


def language(code: str) -> Language:
    """The language of a MediaWiki code such as `de`, `de-formal` or `zh-Hans`."""
    main = code.lower().partition("-")[0]
    return _language(_SAME_AS.get(main, main))


_language = lru_cache(maxsize=16)(Language)
