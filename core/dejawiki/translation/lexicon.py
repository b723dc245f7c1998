"""What a word may become in the other language: by the table, by its parts, or as it is."""

import re
import unicodedata
from functools import lru_cache

from msgspec import Struct
from rapidfuzz.distance import Prefix

from dejawiki.text.language import Memo, language
from dejawiki.translation.table import Table

_SHORTEST_PART = 4
_MOST_PARTS = 4
_SHORTEST_ROOT = 5
_WELL_KNOWN = 3
_GUESSED = 0.6
_FUNCTION_WORD = 1e-3
SURE_TERM = 10
"""How many times a certain translation counts in a query."""
# Ways in which languages in the Latin script spell one sound of a borrowed word.
_SPELLINGS = {"ph": "f", "th": "t", "sch": "sh", "qu": "c", "k": "c", "z": "c", "y": "i"}
_ACCENT = re.compile("[\u0300-\u036f]")
_DOUBLED = re.compile(r"(\D)(?=\1)")


class Sense(Struct, frozen=True, gc=False):
    translations: dict[str, float]
    """Stems of the other language."""
    frequency: float
    spelling: str
    """Alike for cognates."""
    minor: bool
    """A function word, whose translation says more about grammar than about the text."""
    known: float
    """How much of the probability the translations have between them."""


class Lexicon:
    """The senses of one language's words, by their normal forms."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.language = language(table.source.code)
        self.target = language(table.target.code)
        self._count = table.source.count
        self.senses: Memo[Sense] = Memo(self._sense)
        self.search_terms: Memo[list[str]] = Memo(self._search_terms)
        """The stems that a text in the other language may hold for a word, the likely ones several times."""

    def is_literal(self, form: str) -> bool:
        """Whether nothing suggests that a translator would change the word, as with most names."""
        best = next(iter(self.senses[form].translations), None)
        return best is None or best == self.target.words[form].stem

    def _search_terms(self, form: str) -> list[str]:
        sense = self.senses[form]
        if sense.minor:
            return []
        chances = sense.translations
        if round(SURE_TERM * (doubt := 1 - sense.known)):
            chances, plain = dict(chances), unaccented(form)
            kept = {form, plain, unaccented(self.language.words[form].stem), plain.replace("k", "c")} - {""}
            for stem in map(self.target.stem, sorted(kept)):
                chances[stem] = max(chances.get(stem, 0.0), doubt)
        terms = []
        for stem, chance in chances.items():
            terms += [stem] * round(chance * SURE_TERM)
        return terms

    def _sense(self, form: str) -> Sense:
        _, stem, _, stop = self.language.words[form]
        frequency = self.table.frequency(stem)
        translations = self.table.translations(stem)
        if form.isdigit():
            translations = {word: p for word, p in translations.items() if not word.isdigit()} | {form: 1.0}
        elif self._count(stem) < _WELL_KNOWN:
            for other in self._parts(form) or self._relatives(stem):
                for target, p in self.table.translations(other).items():
                    translations[target] = max(translations.get(target, 0.0), _GUESSED * p)
        minor = stop and frequency > _FUNCTION_WORD and not form.isdigit()
        return Sense(translations, frequency, _spelling(stem), minor, min(1.0, sum(translations.values())))

    def _parts(self, form: str, most: int = _MOST_PARTS) -> list[str]:
        """The stems of a compound's parts, where the rarest is commonest (after Koehn and Knight 2003).

        The stemmer takes off a linking `s` or `en`. A compound may itself end in a compound.
        """
        splits = []
        for at in range(_SHORTEST_PART, len(form) - _SHORTEST_PART + 1):
            head = self.language.stem(form[:at])
            if self._count(head) >= _WELL_KNOWN:
                tail = self.language.stem(form[at:])
                if self._count(tail):
                    splits.append([head, tail])
                elif most > 2 and (rest := self._parts(form[at:], most - 1)):
                    splits.append([head, *rest])
        return max(splits, key=lambda parts: (-len(parts), min(map(self._count, parts))), default=[])

    def _relatives(self, stem: str) -> list[str]:
        """The known stems beside this one in the alphabet, if they differ only in their endings."""
        return [
            other
            for other in self.table.source.neighbours(stem)
            if Prefix.similarity(stem, other) >= max(_SHORTEST_ROOT, len(stem) - 3, len(other) - 3)
        ]


def unaccented(word: str) -> str:
    return word if word.isascii() else _ACCENT.sub("", unicodedata.normalize("NFD", word))


def _spelling(stem: str) -> str:
    stem = unaccented(stem)
    for written, sound in _SPELLINGS.items():
        if written in stem:
            stem = stem.replace(written, sound)
    return _DOUBLED.sub("", stem)


@lru_cache(maxsize=16)
def lexicons(table: Table) -> tuple[Lexicon, Lexicon]:
    """From the table's source language, and back."""
    return Lexicon(table), Lexicon(table.reversed())
