"""The audit for programs and spreadsheets. Both are written as they are made, whatever their size."""

import csv
import io
import re
from collections.abc import Iterator, Sequence

from dejawiki_service.wire import encode
from dejawiki_workers.audit.outcome import Audit

_COLUMNS = (
    *(
        "cluster",
        "cluster_words",
        "page",
        "other_page",
        "kind",
        "score",
        "words",
        "page_share",
        "other_share",
    ),
    *("passages", "page_id", "other_page_id", "other_section", "page_text", "other_text"),
)
_LONGEST_EXCERPT = 300
# Spreadsheets run a cell that starts with one of these. In some countries a semicolon starts a cell too.
_FORMULA = re.compile(r"""(?:^|(?<=;))(?=[ "]*[=+\-@＝＋－＠])""")
_BLANKS = re.compile(r"[\s\x00-\x1f\x7f-\x9f]+")


def as_json(audit: Audit) -> Iterator[str]:
    totals = {
        "pages": audit.pages,
        "too_short": audit.too_short,
        "duplicated_pages": audit.duplicated_pages,
        "words": audit.words,
        "threshold": audit.policy.threshold,
        "unfinished": [page._asdict() for page in audit.unfinished],
    }
    yield _opened(totals, "clusters")
    for rank, cluster in enumerate(audit.clusters):
        pages = [{"page_id": page_id, "title": title} for page_id, title in audit.titles(cluster).items()]
        yield "," * bool(rank) + _opened({"words": cluster.words, "pages": pages}, "pairs")
        for at, (page, match) in enumerate(audit.found(cluster)):
            yield "," * bool(at) + encode({"page": page, "suggestion": match}).decode()
        yield "]}"
    yield "]}\n"


def _opened(fields: dict[str, object], name: str) -> str:
    """An object whose last field is a list that is yet to be written."""
    return encode(fields | {name: []}).decode().removesuffix("]}")


def as_csv(audit: Audit) -> Iterator[str]:
    """One row for a pair. Without the byte order mark, Excel would not read the file as UTF-8."""
    yield "\ufeff" + _row(_COLUMNS)
    for rank, cluster in enumerate(audit.clusters, 1):
        for page, match in audit.found(cluster):
            longest = max(match.passages, key=lambda passage: len(passage.draft_text))
            yield _row(
                (
                    *(rank, cluster.words, page.title, match.title, match.kind, match.score, match.words),
                    *(match.coverage.draft, match.coverage.source, len(match.passages)),
                    *(page.page_id, match.page_id, longest.section),
                    *(longest.draft_text[:_LONGEST_EXCERPT], longest.source_text[:_LONGEST_EXCERPT]),
                )
            )


def _row(cells: Sequence[object]) -> str:
    line = io.StringIO()
    csv.writer(line).writerow(_inert(cell) if isinstance(cell, str) else cell for cell in cells)
    return line.getvalue()


def _inert(text: str) -> str:
    return _FORMULA.sub("'", _BLANKS.sub(" ", text))
