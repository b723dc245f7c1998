"""Names and numbers, which tell a second text on one subject from a like text on another."""

from typing import NamedTuple

from rapidfuzz.distance import Indel

from dejawiki.findings import Finding
from dejawiki.measures.pair import Pair
from dejawiki.text.document import Document

_LONGEST_SLOT = 5
_FRINGE = 16


class Facts(NamedTuple):
    names: set[str]
    """Found only where the script has capitals."""
    numbers: set[str]


def facts_in(text: Document) -> Facts:
    written = text.text
    facts = Facts(set(), set())
    for start, stem, stop in zip(text.starts.tolist(), text.stems, text.stop.tolist(), strict=True):
        if stem[0].isdigit():
            facts.numbers.add(stem)
        # In mid-sentence a capital makes a name even of a stop word, as in "the First Division".
        elif written[start].isupper() and (not stop or written[start - 2 : start - 1].strip(".!?:")):
            facts.names.add(stem)
    return facts


def _agreement(name: str, ours: set[str], theirs: set[str], pair: Pair) -> dict[str, float]:
    only_ours, only_theirs = ours.difference(pair.source.stems), theirs.difference(pair.draft.stems)
    shared = len(ours) - len(only_ours)
    return {
        f"{name}_shared": shared,
        f"{name}_new": len(only_ours) / (len(ours) + 1),
        f"{name}_lost": len(only_theirs) / (len(theirs) + 1),
        f"{name}_exchanged": min(len(only_ours), len(only_theirs)) / (shared + 1),
    }


def _changes(pair: Pair, ours: set[str], theirs: set[str]) -> dict[str, float]:
    """In a skeleton's slot, the wording agrees on both sides of a fact, and the fact does not."""
    changes = slots = here = there = longest = 0
    for a, b, size in Indel.editops(*pair.symbols).as_matching_blocks():
        changes += a > here or b > there
        if 0 < a - here <= _LONGEST_SLOT and 0 < b - there <= _LONGEST_SLOT:
            slots += not (
                ours.isdisjoint(pair.draft.stems[here:a]) or theirs.isdisjoint(pair.source.stems[there:b])
            )
        here, there, longest = a + size, b + size, max(longest, size)
    return {
        "changes": changes,
        "longest_run": longest,
        "filled_slots": slots,
        "filled_slots_share": slots / len(pair.draft),
        "filled_slots_of_changes": slots / (changes or 1),
    }


def passage_facts(finding: Finding) -> dict[str, float]:
    """A passage that nearly fills its paragraphs is read with the rest, which may name the subject."""
    pair, sides = finding.pair, (finding.draft, finding.source)
    if 0 < max(len(side.paragraphs) - len(side.words) for side in sides) <= _FRINGE:
        pair = Pair(finding.draft.paragraphs, finding.source.paragraphs).shortened()
    ours, theirs = facts_in(pair.draft), facts_in(pair.source)
    return {
        **_agreement("names", ours.names, theirs.names, pair),
        **_agreement("numbers", ours.numbers, theirs.numbers, pair),
        **_changes(pair, ours.names | ours.numbers, theirs.names | theirs.numbers),
    }
