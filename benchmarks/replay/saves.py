"""A wiki's history as saves in time order, with copies mixed in whose source is known."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from dejawiki.prose.extract import extract_prose
from dejawiki.prose.model import Role
from dejawiki.rules.families import family_head
from dejawiki.wiki import Site
from dejawiki_workers.dumps import open_dump

COPIES = 100
EARLY_COPIES = 20
"""These fall among the revisions that a real wiki replays as well."""
EARLY_REVISIONS = 1000

# Still above the queue's shortest passage when one word in twelve is left out.
_SHORTEST_COPY = 35
_OPENING = "These notes were taken while setting up machine {} at home, and may help somebody else."


@dataclass(frozen=True)
class Save:
    title: str
    timestamp: str
    text: str
    copied_from: str | None = None
    """Set in the copies that were mixed in."""


@dataclass
class Opened:
    """A case as it was opened, by the pages' titles."""

    copy: str
    origin: str
    first: str
    situation: str
    score: float
    passages: list[tuple[str, str]]


def read_saves(path: str, revisions: int | None, seed: int) -> tuple[Site, list[Save]]:
    with open_dump(path) as dump:
        real = [Save(found.page.title, found.page.timestamp, found.text) for found in dump.revisions()]
    real.sort(key=lambda save: save.timestamp)
    chance = random.Random(seed)
    places = {
        *chance.sample(range(100, EARLY_REVISIONS), EARLY_COPIES),
        *chance.sample(range(EARLY_REVISIONS, len(real)), COPIES - EARLY_COPIES),
    }
    return dump.site, list(_mixed(real[:revisions], places, dump.site, chance))


def _mixed(real: Sequence[Save], places: set[int], site: Site, chance: random.Random) -> Iterator[Save]:
    """Half of the copies start a page, and half end one that exists, until its next real revision."""
    present: dict[str, str] = {}
    joined: set[frozenset[str]] = set()
    for place, save in enumerate(real):
        yield save
        present[save.title] = save.text
        while place in places:
            source, other = chance.sample(sorted(present), 2)
            title = chance.choice([other, f"Notes on machine {place}"])
            before = present.get(title, _OPENING.format(place))
            lines = [line for line in _paragraphs(present[source], site) if line not in before]
            pair = frozenset((source, title))
            is_apart = family_head(source) != family_head(title) and pair not in joined
            if lines and is_apart and not before.lstrip().upper().startswith("#REDIRECT"):
                joined.add(pair)
                pasted = _as_pasted(chance.choice(lines), site, chance)
                yield Save(title, save.timestamp, f"{before}\n\n{pasted}", source)
                break


def _paragraphs(text: str, site: Site) -> Iterator[str]:
    """The lines of wikitext that are a paragraph of running text each."""
    prose = extract_prose(text, site)
    start = 0
    for line, role in zip(prose.text.split("\n"), prose.roles, strict=False):
        if role == Role.TEXT and len(line.split()) >= _SHORTEST_COPY:
            first, last = prose.locate((start, start + len(line)))
            whole = text[text.rfind("\n", 0, first) + 1 :].partition("\n")[0]
            if text[first:last] in whole and extract_prose(whole, site).text == line:
                yield whole
        start += len(line) + 1


def _as_pasted(wikitext: str, site: Site, chance: random.Random) -> str:
    """As wikitext, from the rendered page, or from there with one word in twelve left out."""
    words = extract_prose(wikitext, site).text.split()
    shortened = [word for place, word in enumerate(words, 1) if place % 12]
    return chance.choice([wikitext, " ".join(words), " ".join(shortened)])
