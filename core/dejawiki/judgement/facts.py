"""Names and numbers, which tell a second text on one subject from a like text on another."""

from rapidfuzz.distance import Indel

from dejawiki.measures.pair import Pair
from dejawiki.text.document import Document

_LONGEST_SLOT = 5


def _facts(text: Document) -> tuple[set[str], set[str]]:
    """The stems of its names, where the script has capitals, and its numbers."""
    written = text.text
    names, numbers = set(), set()
    for start, stem, stop in zip(text.starts.tolist(), text.stems, text.stop.tolist(), strict=True):
        if stem[0].isdigit():
            numbers.add(stem)
        elif not stop and written[start].isupper() and written[start + 1 : start + 2].islower():
            names.add(stem)
    return names, numbers


def _agreement(name: str, ours: set[str], theirs: set[str], pair: Pair) -> dict[str, float]:
    only_ours, only_theirs = ours.difference(pair.source.stems), theirs.difference(pair.draft.stems)
    shared = len(ours) - len(only_ours)
    return {
        f"{name}_shared": shared,
        f"{name}_new": len(only_ours) / (len(ours) + 1),
        f"{name}_lost": len(only_theirs) / (len(theirs) + 1),
        f"{name}_exchanged": min(len(only_ours), len(only_theirs)) / (shared + 1),
    }


def _filled_slots(pair: Pair, ours: set[str], theirs: set[str]) -> int:
    """Places where the wording agrees on both sides of a fact, and the fact does not."""
    slots = here = there = 0
    for block in Indel.editops(*pair.symbols).as_matching_blocks():
        if 0 < block.a - here <= _LONGEST_SLOT and 0 < block.b - there <= _LONGEST_SLOT:
            slots += not (
                ours.isdisjoint(pair.draft.stems[here : block.a])
                or theirs.isdisjoint(pair.source.stems[there : block.b])
            )
        here, there = block.a + block.size, block.b + block.size
    return slots


def passage_facts(pair: Pair) -> dict[str, float]:
    (our_names, our_numbers), (their_names, their_numbers) = _facts(pair.draft), _facts(pair.source)
    slots = _filled_slots(
        pair,
        (our_names | our_numbers).difference(pair.source.stems),
        (their_names | their_numbers).difference(pair.draft.stems),
    )
    return {
        **_agreement("names", our_names, their_names, pair),
        **_agreement("numbers", our_numbers, their_numbers, pair),
        "filled_slots": slots,
        "filled_slots_share": slots / len(pair.draft),
    }
