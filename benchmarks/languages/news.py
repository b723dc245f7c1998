"""A wiki and foreign drafts with known answers, made of translated news.

Neighbouring sentences of an article make a paragraph. Half the paragraphs go into the wiki, so a draft
without a source still meets pages on its very subject.
"""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from dejawiki.text.words import split_words, words_of

type Pair = tuple[str, str]
"""The draft's language first."""

_PARTIAL = 0.15
_HELD_TWICE = 0.1
_FULL_OF_NAMES = 0.12


class Draft(NamedTuple):
    text: str
    original: str | None
    """What the wiki holds of it, if anything."""


def wiki_and_drafts(sentences: Sequence[Pair], random: Random) -> tuple[list[str], list[Draft]]:
    paragraphs = list(_paragraphs(sentences, random))
    names = sorted({name for paragraph in paragraphs for name in _names(_joined(paragraph))})
    pages, drafts = [""], []
    for paragraph in paragraphs:
        foreign, own = _joined(paragraph)
        if random.random() < 0.5:
            drafts.append(Draft(foreign, None))
            if len(_names((foreign, own))) >= max(4, _FULL_OF_NAMES * len(own.split())):
                pages[:0] = [_sibling((foreign, own), names, random) for _ in range(random.choice([1, 2, 5]))]
            continue
        if len(paragraph) > 2 and random.random() < _PARTIAL:
            first = random.randrange(len(paragraph) - 1)
            own = _joined(paragraph[first : first + 2])[1]
        drafts.append(Draft(foreign, own))
        pages[-1] += f"{own}\n\n"
        if random.random() < _HELD_TWICE:
            pages.insert(0, own)
        if random.random() < 0.4:
            pages.append("")
    return pages, drafts


def _paragraphs(sentences: Sequence[Pair], random: Random) -> Iterator[Sequence[Pair]]:
    at = 0
    while at < len(sentences):
        size = random.randint(1, 6)
        paragraph = sentences[at : at + size]
        if len(_joined(paragraph)[0].split()) >= 15:
            yield paragraph
        at += size


def _joined(sentences: Sequence[Pair]) -> Pair:
    return " ".join(foreign for foreign, _ in sentences), " ".join(own for _, own in sentences)


def _names(pair: Pair) -> set[str]:
    """The numbers and capitalised words that both sides have."""
    foreign, own = (set(words_of(text)) for text in pair)
    return {word for word in foreign & own if word.isdigit() or (word.istitle() and len(word) > 3)}


def _sibling(pair: Pair, names: Sequence[str], random: Random) -> str:
    """The same sentences about something else, as in stubs from one skeleton."""
    changed = sorted(_names(pair))
    random.shuffle(changed)
    others = {
        word: str(random.randrange(10 ** len(word))) if word.isdigit() else random.choice(names)
        for word in changed[len(changed) // 4 :]
    }
    return "".join(others.get(piece, piece) for piece in split_words(pair[1]))
