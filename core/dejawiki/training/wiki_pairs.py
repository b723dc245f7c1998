"""Examples laid out as the check sees them: a few paragraphs on each side, one a line.

PAN's documents are long, English and wrapped at a fixed width, and their passages are whole sentences.
These examples are made from a corpus of rewrites and teach the aligner everything else.
"""

import json
import lzma
from collections import defaultdict
from pathlib import Path
from random import Random
from typing import NamedTuple

from dejawiki.alignment.gaps import FULL_STOP, SPACE, gap_marks
from dejawiki.spans import Match, Span
from dejawiki.text.document import analyse
from dejawiki.text.language import language
from dejawiki.text.terms import terms_of
from dejawiki.training.pan13 import Example

KINDS = {
    "rewrite": 4,
    "heavy": 2,  # A rewrite with many more words replaced.
    "retold": 1,  # The same, in another order.
    "inset": 1,  # A rewrite inside another paragraph.
    "edited": 2,
    "copy": 1,
    "sentences": 1,
    "clauses": 1,  # A copy that starts and ends in mid-sentence.
    "interrupted": 2,  # Two neighbouring paragraphs rewritten, with a new one between them.
    "none": 1,
}
"""How often a draft reuses text in each way."""


class Paragraph(NamedTuple):
    original: str
    rewrite: str


def read_rewrites(rewrites: Path) -> dict[tuple[str, str], list[Paragraph]]:
    """`rewrites` holds JSON lines with `group`, `by`, `original` and `rewrite`, in reading order."""
    pages: dict[tuple[str, str], list[Paragraph]] = defaultdict(list)
    with lzma.open(rewrites, "rt", encoding="utf-8") as lines:
        for row in map(json.loads, lines):
            pages[str(row["group"]), row["by"]].append(Paragraph(row["original"], row["rewrite"].strip()))
    return pages


def wiki_pairs(rewrites: Path, count: int) -> list[Example]:
    maker = _Maker(read_rewrites(rewrites), Random(0))
    return [maker.example() for _ in range(count)]


class _Maker:
    def __init__(self, pages: dict[tuple[str, str], list[Paragraph]], random: Random) -> None:
        self._places = [(group, page, at) for (group, _), page in pages.items() for at in well_paired(page)]
        self._rewritten = {page[at] for _, page, at in self._places}
        self._random = random

    def example(self) -> Example:
        """A draft that reuses one or two stretches of a source, among paragraphs of its own."""
        random = self._random
        kinds = random.choices(list(KINDS), list(KINDS.values()), k=random.choice((1, 1, 2)))
        places = random.sample(self._places, len(kinds))
        draft, source, truth = "", "", []
        for kind, (_, page, first) in zip(kinds, places, strict=True):
            after = first + random.choice((2, 3) if kind == "interrupted" else (1, 1, 1, 1, 2, 3))
            low, high = max(0, first - random.randrange(4)), after + random.randrange(4)
            # What else the page says stands for text on the same subject, written independently.
            same_subject = page[:low] + page[high:] if random.random() < 0.5 else []
            above, below = self._fillers(same_subject), self._fillers(same_subject)
            if kind in ("inset", "sentences", "clauses"):
                host = self._filler(same_subject)
                cut = random.choice(_cuts(host, kind))
                above, below = above + host[:cut], f" {host[cut:]}\n{below}"
            else:
                below = f"\n{below}"
            draft += above
            source += _originals(page[low:first])
            if kind == "interrupted":
                start = len(source)
                for paragraph in page[first:after]:
                    reused, (_, end) = self._reuse(random.choice(("rewrite", "edited")), [paragraph])
                    truth.append(Match((len(draft), len(draft) + len(reused)), (start, start + end)))
                    own = self._filler(same_subject)
                    draft += f"{reused}\n{own[: random.choice(_cuts(own, kind)) or None].rstrip()}\n"
                    start += len(paragraph.original) + 1
            elif kind != "none":
                reused, (start, end) = self._reuse(kind, page[first:after])
                here = len(draft), len(draft) + len(reused)
                truth.append(Match(here, (len(source) + start, len(source) + end)))
                draft += reused
            draft += below
            source += _originals(page[first:high])
        # Many languages have no capitals, and some have neither a stemmer nor a list of stop words.
        if random.random() < 0.2:
            draft, source = draft.lower(), source.lower()
        spoken, name = language("en" if random.random() < 0.75 else "und"), places[0][0]
        kind = kinds[0] if len(kinds) == 1 else "two"
        return Example(kind, name, name, analyse(draft, spoken), analyse(source, spoken), truth)

    def _reuse(self, kind: str, paragraphs: list[Paragraph]) -> tuple[str, Span]:
        """The reused text, and the stretch of the original that it stands for."""
        random, original = self._random, _originals(paragraphs).rstrip()
        if kind in ("sentences", "clauses"):
            cuts = [*_cuts(original, kind), len(original) + 1]
            start = random.choice(cuts[: len(cuts) // 2])
            shortest = start + random.randrange(90, 300)
            end = next((cut for cut in cuts if cut > shortest), cuts[-1]) - 1
            return self._damaged(original[start:end], random.choice((0, 0.03, 0.06))), (start, end)
        if kind in ("edited", "copy"):
            share = random.uniform(0.01, 0.15) * (kind == "edited")
            return self._damaged(original, share), (0, len(original))
        rewrite = "\n".join(p.rewrite if p in self._rewritten else p.original for p in paragraphs)
        if kind == "retold":
            words = rewrite.split(" ")
            plain = [word for word in words if word.isalpha()]
            random.shuffle(plain)
            rewrite = " ".join(plain.pop() if word.isalpha() else word for word in words)
        share = random.uniform(0.15, 0.65) if kind in ("heavy", "retold") else 0
        return self._damaged(rewrite, share), (0, len(original))

    def _damaged(self, text: str, share: float) -> str:
        """The text with a share of its words replaced by others."""
        random, others = self._random, self._filler([]).split()
        words = text.split(" ")
        return " ".join(
            random.choice(others) if w.isalpha() and random.random() < share else w for w in words
        )

    def _filler(self, paragraphs: list[Paragraph]) -> str:
        if paragraphs:
            return self._random.choice(paragraphs).original
        _, page, at = self._random.choice(self._places)
        return page[at].original

    def _fillers(self, paragraphs: list[Paragraph]) -> str:
        return "".join(self._filler(paragraphs) + "\n" for _ in range(self._random.choice((0, 0, 1, 2))))


def well_paired(page: list[Paragraph]) -> list[int]:
    """OneStopEnglish pairs paragraphs by their number, which goes wrong once a rewrite joins or drops one."""
    originals = [set(terms_of(paragraph.original, language("en"))) for paragraph in page]
    places = []
    for at, (original, rewrite) in enumerate(page):
        terms = set(terms_of(rewrite, language("en")))
        *others, own = (
            len(terms & theirs) for theirs in [set(), *originals[:at], *originals[at + 1 :], originals[at]]
        )
        if own > 1.5 * max(others) and 0.5 < len(rewrite) / len(original) < 1.5:
            places.append(at)
    return places


def _originals(paragraphs: list[Paragraph]) -> str:
    return "".join(paragraph.original + "\n" for paragraph in paragraphs)


def _cuts(text: str, kind: str) -> list[int]:
    """Where the text's sentences start; for clauses, where any word does."""
    document = analyse(text, language("en"))
    wanted = SPACE if kind == "clauses" else SPACE | FULL_STOP
    starts = document.starts[gap_marks(document)[:-1] & wanted == wanted].tolist()
    return [0, *(start for start in starts if text[start - 1].isspace() and start)]
