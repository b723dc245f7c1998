"""Answers and comparisons for a terminal: passages side by side, with the shared words marked."""

import io
import re
import sys
from collections.abc import Sequence

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from dejawiki.answer import Answer, Comparison, Passage, Suggestion
from dejawiki.spans import Span
from dejawiki_service.reports.wording import kind_name, pieces, plural

_SHARED = "bold black on yellow"
_NARROWEST_FOR_COLUMNS = 60
# Control characters could move the cursor, and direction overrides could reorder the line around them.
_UNSAFE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def plain(text: str, style: str = "") -> Text:
    """Text that is never read as rich's markup or as an escape code."""
    return Text(_UNSAFE.sub("\ufffd", text), style)


def open_console() -> Console:
    """A letter that the terminal's encoding lacks becomes a question mark."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    return Console(markup=False, emoji=False, highlight=False)


def show_answer(answer: Answer, console: Console | None = None) -> None:
    console = console or open_console()
    _show_status(console, answer)
    if answer.status in ("checked", "partial") and not answer.suggestions:
        console.print("No passage was found on another page.")
    for suggestion in answer.suggestions:
        console.print(plain(suggestion.title, "bold"))
        _show_match(console, suggestion, "the draft", "that page")
        _show_passages(console, suggestion.passages, "Draft", suggestion.title)
    if answer.suggestions:
        _show_key(console)
    if answer.related:
        console.print("May cover the same subject:")
        for page in answer.related:
            console.print(plain(f"  {page.title}"))


def show_comparison(comparison: Comparison, console: Console | None = None) -> None:
    console = console or open_console()
    _show_status(console, comparison)
    _show_match(console, comparison, "A", "B")
    _show_passages(console, comparison.passages, "A", "B")
    if comparison.passages:
        _show_key(console)
    if comparison.measures:
        table = Table("Dimension", "Measure", "Value", box=box.SIMPLE_HEAD, pad_edge=False)
        table.columns[-1].justify = "right"
        for dimension, measures in comparison.measures.items():
            for at, (name, value) in enumerate(measures.items()):
                table.add_row("" if at else dimension.capitalize(), name, f"{value:.3f}")
            table.add_section()
        console.print(table)
    for note in comparison.notes:
        console.print(plain(note))


def _show_status(console: Console, result: Answer | Comparison) -> None:
    if result.status == "too_short":
        console.print("There is too little prose to check.")
    elif result.status != "checked":
        console.print(plain(f"Not all of the text was checked. {result.reason}"))


def _show_match(console: Console, match: Suggestion | Comparison, draft: str, source: str) -> None:
    kind = kind_name(match.kind) if match.kind else "No reuse"
    coverage, dimensions = match.coverage, match.dimensions
    console.print(
        f"{kind}, score {match.score:.2f}. {plural(len(match.passages), 'passage')}: "
        f"{coverage.draft:.0%} of {draft}, {coverage.source:.0%} of {source}."
    )
    console.print(
        f"Content {dimensions.content:.2f}, structure {dimensions.structure:.2f}, "
        f"style {dimensions.style:.2f}.",
        style="dim",
    )


def _show_passages(console: Console, passages: Sequence[Passage], draft: str, source: str) -> None:
    for passage in passages:
        place = f"{source}, {passage.section}" if passage.section else source
        heads = (
            plain(f"{draft} ({_extent(passage.draft)}{', a shared quotation' * passage.quotation})"),
            plain(f"{place} ({_extent(passage.source)})"),
        )
        texts = (
            _marked(console, passage.draft_text, passage.draft_shared),
            _marked(console, passage.source_text, passage.source_shared),
        )
        sides = list(zip(heads, texts, strict=True))
        for row in [sides] if console.width >= _NARROWEST_FOR_COLUMNS else [sides[:1], sides[1:]]:
            table = Table(box=box.ROUNDED, expand=True)
            for head, _ in row:
                table.add_column(head, ratio=1, overflow="fold")
            table.add_row(*(text for _, text in row))
            console.print(table)
    console.print()


def _extent(span: Span) -> str:
    return f"{span[0]}-{span[1]}"


def _has_colour(console: Console) -> bool:
    return console.color_system is not None and not console.no_color


def _marked(console: Console, text: str, shared: Sequence[Span]) -> Text:
    marked = Text()
    for piece, is_shared in pieces(text, shared):
        if is_shared:
            marked.append(plain(piece, _SHARED) if _has_colour(console) else plain(f"[{piece}]"))
        else:
            marked.append(plain(piece))
    return marked


def _show_key(console: Console) -> None:
    console.print(_marked(console, "Marked words are on both sides.", [(0, len("Marked words"))]))
