"""Where the word tables are: those that ship, and a wiki's own, which take their place."""

import os
from functools import cache
from pathlib import Path

from dejawiki.translation.table import Table, read_table

SHIPPED = Path(__file__).with_name("tables")


def own_folder() -> str:
    return os.environ.get("DEJAWIKI_TABLES", "").strip() or "dejawiki-tables"


def partners(code: str) -> list[str]:
    """The languages that a table joins to this one. No table is read for the answer."""
    return [other for one, other in _files(own_folder()) if one == code]


def find_table(source: str, target: str) -> Table | None:
    """The table from one language into another, read once in a process."""
    path = _files(own_folder()).get((source, target))
    return _both_ways(path)[source] if path else None


@cache
def _files(own: str) -> dict[tuple[str, str], Path]:
    folders = [SHIPPED, Path(own)] if os.access(own, os.R_OK) else [SHIPPED]
    files = {}
    for path in (path for folder in folders for path in sorted(folder.glob("*-*.npz"))):
        one, _, other = path.stem.partition("-")
        files[one, other] = files[other, one] = path
    return files


@cache
def _both_ways(path: Path) -> dict[str, Table]:
    one, _, other = path.stem.partition("-")
    table = read_table(path, one, other)
    return {one: table, other: table.reversed()}
