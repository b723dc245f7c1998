"""A practice wiki with generated drafts, so that the judgement learns from more than one benchmark."""

from collections.abc import Iterator, Sequence
from random import Random

from dejawiki.request import Request
from dejawiki.spans import Match, Span
from dejawiki.training.attempts import Exercise

_LONG = 250
_STUB = 1200

type Reading = list[tuple[str, list[str]]]
"""A text's paragraphs, each with its rewrites."""


class Practice:
    def __init__(self, random: Random) -> None:
        self.pages: list[str] = []
        """The one at place `i` has the title `Page {i + 1}`."""
        self.exercises: list[Exercise] = []
        self._random = random
        self._fillers: list[str] = []

    def add_strangers(self, texts: Sequence[str]) -> None:
        """Pages that the wiki lacks. Whatever they match is a look-alike, or merely on the same subject."""
        for text in texts:
            paragraphs = text.split("\n\n")
            self._fillers += [p for p in paragraphs[3:] if _LONG < len(p) < 4 * _LONG]
            self._ask("\n\n".join(paragraphs[:3]), "stranger")

    def add_articles(self, texts: Sequence[str], cuts: int = 1) -> None:
        """Some lose paragraphs, which become drafts on the same subject. Some are copied."""
        random = self._random
        for text in texts:
            paragraphs, spare = text.split("\n\n"), random.choice(self._fillers)
            for _ in range(cuts):
                long = [at for at, paragraph in enumerate(paragraphs) if len(paragraph) > _LONG]
                if len(long) > 2 and random.random() < 0.7:
                    self._ask(spare := paragraphs.pop(random.choice(long[1:])), "same-topic")
            self.pages.append(text := "\n\n".join(paragraphs))
            chance = random.random()
            if _LONG < len(text) < _STUB and chance < 0.25:
                self._ask(text, "stub-copy", (0, len(text)))
            elif len(long) > 2 and chance < 0.45:
                self._copy(text, random.choice([p for p in paragraphs if len(p) > _LONG]), spare)

    def add_reading(self, reading: Reading) -> None:
        """A rewrite of a paragraph that was left out is new text on the same subject."""
        kept = [len(reading) < 4 or self._random.random() < 0.7 for _ in reading]
        self.pages.append(text := "\n\n".join(p for (p, _), keep in zip(reading, kept, strict=True) if keep))
        for (original, rewrites), keep in zip(reading, kept, strict=True):
            for rewrite in rewrites:
                self._ask(
                    rewrite, "rewrite" if keep else "same-topic", _place(original, text) if keep else None
                )

    def add_halved(self, reading: Reading) -> None:
        """The wiki has how a passage starts, and the drafts how it ends."""
        for original, rewrites in reading:
            self.pages.append(original[: len(original) * 45 // 100].rpartition(" ")[0])
            for text in (original, *rewrites):
                self._ask(text[len(text) * 60 // 100 :].partition(". ")[2], "same-topic")

    def _copy(self, page: str, paragraph: str, spare: str) -> None:
        random = self._random
        sentences, chance = list(_sentences(paragraph)), random.random()
        if len(sentences) > 2 and chance < 0.3:
            first = random.randrange(len(sentences) - 1)
            copied = " ".join(sentences[first : first + 2])
            host = list(_sentences(random.choice(self._fillers)))
            at = random.randrange(len(host) + 1)
            before, after = " ".join([*host[:at], ""]), " ".join(["", *host[at:]])
            self._ask(copied, "partial", _place(copied, page), before, after)
            return
        if len(sentences) > 2 and chance < 0.7:
            # Years of edits drop some sentences, and bring in others on the same subject.
            sentences = [s for at, s in enumerate(sentences) if not at or random.random() < 0.75]
            for new in list(_sentences(spare))[: random.randrange(3)]:
                sentences.insert(random.randrange(len(sentences) + 1), new)
        self._ask(self._edited(" ".join(sentences), spare), "edited", _place(paragraph, page))

    def _edited(self, text: str, spare: str) -> str:
        """Words are replaced, dropped or added, and in some texts the figures are updated."""
        random, others = self._random, spare.split()
        share, updated = random.choice((0, 0.03, 0.06, 0.1, 0.2)), random.random() < 0.25
        words = []
        for word in text.split(" "):
            if updated and word.isdecimal() and random.random() < 0.5:
                words.append(str(int(word) + random.randrange(1, 9)))
            elif word.istitle() and random.random() < share:
                words.append(random.choice([other for other in others if other.istitle()] or others))
            elif random.random() < share:
                words += random.choice(
                    ([random.choice(others)], [random.choice(others)], [], [word, random.choice(others)])
                )
            else:
                words.append(word)
        return " ".join(words)

    def _ask(
        self, text: str, kind: str, source: Span | None = None, before: str = "", after: str = ""
    ) -> None:
        """A source is a stretch of the page that was added last."""
        request = Request(before + text + after, len(self.exercises))
        if source is None:
            self.exercises.append(Exercise(request, kind))
        else:
            truth = Match((len(before), len(before) + len(text)), source)
            self.exercises.append(Exercise(request, kind, f"Page {len(self.pages)}", truth))


def _place(part: str, text: str) -> Span:
    start = text.index(part)
    return start, start + len(part)


def _sentences(paragraph: str) -> Iterator[str]:
    *closed, last = paragraph.split(". ")
    yield from (f"{sentence}." for sentence in closed)
    yield last
