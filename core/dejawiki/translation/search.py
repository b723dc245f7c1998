"""The pages that a draft's foreign paragraphs were translated from."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice, product
from pathlib import Path

from dejawiki.index import Exclusions, Hit, PassageIndex, Source
from dejawiki.learning.linear import read_linear
from dejawiki.queries import THRIFTY, Vocabulary
from dejawiki.spans import Match, Span, merged
from dejawiki.text.document import analyse
from dejawiki.text.language import Language
from dejawiki.translation.alignment import align_translation
from dejawiki.translation.closeness import Blocks, closest
from dejawiki.translation.detection import language_of, runs_of
from dejawiki.translation.evidence import Figures, Weighed, against_rivals, weigh
from dejawiki.translation.lexicon import lexicons
from dejawiki.translation.links import Side
from dejawiki.translation.pieces import Piece, pieces_of
from dejawiki.translation.shelf import find_table
from dejawiki.translation.table import Table

MODEL = Path(__file__).with_name("judgement.json")
MOST_PIECES = 100
_HITS = 8
_MARGIN = 250
_LIKELY = 0.5
_JOINED_OVER = 12

type TableFinder = Callable[[str, str], Table | None]


@dataclass(frozen=True)
class Translation:
    """Spans count in the draft's text and in the source's; both lists are in the draft's order."""

    probability: float
    matches: list[Match]
    pairs: list[Match]
    """Words that stand for each other."""
    figures: dict[str, float]
    """What the likeliest passage was judged by."""


@dataclass(frozen=True)
class Translations:
    pages: dict[int, Translation] = field(default_factory=dict)
    """By page id, however unlikely."""
    sources: dict[int, Source] = field(default_factory=dict)
    consulted: frozenset[int] = frozenset()
    """Every page that had a part in the result."""
    limit: str | None = None
    """Why part of the draft was not searched, if so."""


@dataclass(frozen=True)
class Retrieval:
    """Passages that are yet to be judged."""

    passages: list[tuple[Weighed, Figures]]
    sources: dict[int, Source]
    consulted: frozenset[int]
    limit: str | None


def find_translations(text: str, own: Language, index: PassageIndex, without: Exclusions) -> Translations:
    """`text` has one paragraph a line, and `own` is the wiki's language."""
    found = retrieve(text, own, index, without)
    return Translations(_judged(found.passages), found.sources, found.consulted, found.limit)


def compare_translation(draft: str, source: str, own: Language) -> Translations:
    """As `find_translations` for one source, whose id is 0. Either text may be the foreign one."""
    pieces = list(islice(_pieces_with_blocks(draft, source, own), MOST_PIECES + 1))
    passages = []
    for piece, blocks in pieces[:MOST_PIECES]:
        hits = [*closest(terms, blocks, {}) for terms in piece.terms]
        passages += _passages(piece, hits, {0: source})
    return Translations(_judged(passages), limit=_limit(len(pieces)))


def retrieve(
    text: str, own: Language, index: PassageIndex, without: Exclusions, tables: TableFinder = find_table
) -> Retrieval:
    pieces = list(islice(_foreign_pieces(text, own, tables), MOST_PIECES + 1))
    asked = [(piece, terms) for piece in pieces[:MOST_PIECES] for terms in piece.terms]
    if not asked:
        return Retrieval([], {}, frozenset(), None)
    vocabulary = Vocabulary((terms for _, terms in asked), index)
    found = index.search([vocabulary.query(terms, THRIFTY) for _, terms in asked], _HITS, without)
    chosen: dict[Piece, list[Hit]] = defaultdict(list)
    for (piece, terms), hits in zip(asked, found, strict=True):
        chosen[piece] += closest(terms, {hit: hit.terms.split(" ") for hit in hits}, vocabulary.rarity)
    sources = index.sources({hit.page_id for hits in chosen.values() for hit in hits})
    texts = {page_id: source.prose.text for page_id, source in sources.items()}
    passages = [
        (passage, figures)
        for piece, hits in chosen.items()
        for passage, figures in _passages(piece, hits, texts)
        # A page that is itself in the draft's language holds a copy, which is not ours to find.
        if language_of(texts[passage.page_id][slice(*passage.match.source)], own) == own.code
    ]
    consulted = frozenset(hit.page_id for hits in found for hit in hits)
    return Retrieval(passages, sources, consulted, _limit(len(pieces)))


def _spans_by_language(text: str, own: Language) -> dict[str, list[Span]]:
    spans = defaultdict(list)
    for span, code in runs_of(text, own):
        spans[code].append(span)
    return spans


def _pieces_with_blocks(draft: str, source: str, own: Language) -> Iterator[tuple[Piece, Blocks]]:
    """Each piece of the draft, with the source's stretches in a language that a table joins to its own."""
    for ours, theirs in product(*(_spans_by_language(text, own).items() for text in (draft, source))):
        if table := find_table(ours[0], theirs[0]):
            forth, back = lexicons(table)
            sides = (place.side for span in theirs[1] for place in pieces_of(source, span, back, forth))
            blocks = {Hit(0, side.span((0, -1)), ""): side.stems for side in sides if side.stems}
            yield from ((piece, blocks) for span in ours[1] for piece in pieces_of(draft, span, forth, back))


def _foreign_pieces(text: str, own: Language, tables: TableFinder) -> Iterator[Piece]:
    for span, code in runs_of(text, own):
        if code != own.code and (table := tables(code, own.code)):
            yield from pieces_of(text, span, *lexicons(table))


def _limit(pieces: int) -> str | None:
    if pieces <= MOST_PIECES:
        return None
    return f"Only the first {MOST_PIECES} paragraphs in another language were searched for translations"


def _passages(piece: Piece, hits: Iterable[Hit], texts: dict[int, str]) -> list[tuple[Weighed, Figures]]:
    places = defaultdict(list)
    for page_id, (start, end), _ in hits:
        if text := texts.get(page_id):
            places[page_id].append((max(0, min(start, len(text)) - _MARGIN), min(len(text), end + _MARGIN)))
    passages = [
        weigh(page_id, alignment)
        for page_id, spans in places.items()
        for start, end in merged(spans, gap=1)
        for alignment in align_translation(
            piece.side, Side(analyse(texts[page_id][start:end], piece.back.language), piece.back, start)
        )
    ]
    return [(passage, against_rivals(passage, passages)) for passage in passages]


def _judged(passages: Iterable[tuple[Weighed, Figures]]) -> dict[int, Translation]:
    by_page = defaultdict(list)
    for passage, figures in passages:
        probability = float(read_linear(MODEL).probability(figures._asdict()))
        by_page[passage.page_id].append((probability, figures, passage))
    pages = {}
    for page_id, judged in by_page.items():
        best, figures, _ = max(judged, key=lambda one: one[0])
        kept = [passage for probability, _, passage in judged if probability >= min(best, _LIKELY)]
        pairs = sorted(pair for passage in kept for pair in passage.pairs)
        pages[page_id] = Translation(
            best, _joined(passage.match for passage in kept), pairs, figures._asdict()
        )
    return pages


def _joined(matches: Iterable[Match]) -> list[Match]:
    """A passage that runs on from one piece into the next is one passage."""
    joined: list[Match] = []
    for match in sorted(matches):
        if joined and all(
            start <= now[0] <= end + _JOINED_OVER for (start, end), now in zip(joined[-1], match, strict=True)
        ):
            (first, _), (start, end) = joined.pop()
            match = Match((first, match.draft[1]), (start, max(end, match.source[1])))
        joined.append(match)
    return joined
