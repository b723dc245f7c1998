"""A practice wiki with generated drafts, so that the judgement learns from more than one benchmark."""

from collections.abc import Iterator, Sequence
from random import Random

from dejawiki.request import Request
from dejawiki.spans import Match, Span
from dejawiki.training.judgement import Exercise

_LONG = 250
_STUB = 900

Reading = list[tuple[str, list[str]]]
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

    def add_articles(self, texts: Sequence[str]) -> None:
        """Some lose a paragraph, which becomes a draft on the same subject. Some are copied."""
        random = self._random
        for text in texts:
            paragraphs = text.split("\n\n")
            long = [at for at, paragraph in enumerate(paragraphs) if len(paragraph) > _LONG]
            if len(long) > 2 and random.random() < 0.7:
                cut = paragraphs.pop(random.choice(long[1:]))
                if cut not in paragraphs:
                    self._ask(cut, "same-topic")
            self.pages.append(text := "\n\n".join(paragraphs))
            chance = random.random()
            if _LONG < len(text) < _STUB and chance < 0.15:
                self._ask(text, "stub-copy", (0, len(text)))
            elif len(long) > 2 and chance < 0.3:
                self._copy(text, max(random.sample(paragraphs, 2), key=len))

    def add_reading(self, reading: Reading, *, present: bool = True) -> None:
        """A rewrite of a paragraph that was left out is new text on the same subject."""
        kept = [present and (len(reading) < 4 or self._random.random() < 0.75) for _ in reading]
        self.pages.append(text := "\n\n".join(p for (p, _), keep in zip(reading, kept, strict=True) if keep))
        for (original, rewrites), keep in zip(reading, kept, strict=True):
            for rewrite in rewrites:
                self._ask(
                    rewrite, "rewrite" if keep else "same-topic", _place(original, text) if keep else None
                )

    def _copy(self, page: str, paragraph: str) -> None:
        random = self._random
        if len(paragraph) < _LONG:
            return
        sentences = list(_sentences(paragraph))
        if len(sentences) > 3 and random.random() < 0.4:
            first = random.randrange(len(sentences) - 1)
            copied = " ".join(sentences[first : first + random.choice((1, 2, 2))])
            host = list(_sentences(random.choice(self._fillers)))
            at = random.randrange(len(host) + 1)
            before, after = " ".join([*host[:at], ""]), " ".join(["", *host[at:]])
            self._ask(copied, "partial", _place(copied, page), before, after)
        else:
            share, others = random.choice((0, 0.05, 0.1, 0.2)), random.choice(self._fillers).split()
            words = [random.choice(others) if random.random() < share else w for w in paragraph.split(" ")]
            self._ask(" ".join(words), "edited", _place(paragraph, page))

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
