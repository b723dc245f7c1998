"""What an audit has found so far, kept on disk so that it can be resumed and takes little memory."""

import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

import msgspec

from dejawiki.answer import Answer, Suggestion
from dejawiki.errors import InputError
from dejawiki.spans import Span
from dejawiki.wiki import Page

_SCHEMA = """
PRAGMA locking_mode = EXCLUSIVE;
BEGIN EXCLUSIVE;
CREATE TABLE IF NOT EXISTS notes (name TEXT PRIMARY KEY, value TEXT);
CREATE TABLE IF NOT EXISTS pages (id INTEGER PRIMARY KEY, stamp BLOB, title TEXT, status TEXT, reason TEXT);
CREATE TABLE IF NOT EXISTS pairs (
    page INTEGER, source INTEGER, pair BLOB, found BLOB, PRIMARY KEY (page, source)
);
COMMIT;
"""
_FOUND = msgspec.msgpack.Decoder(tuple[Page, Suggestion])


class Pair(NamedTuple):
    """That checking one page led to another. `Journal.found` gives the passages."""

    page_id: int
    source_id: int
    words: int
    score: float
    page_spans: tuple[Span, ...]
    source_spans: tuple[Span, ...]

    @classmethod
    def of(cls, page: Page, match: Suggestion) -> Pair:
        ours = tuple(passage.draft for passage in match.passages)
        theirs = tuple(passage.source for passage in match.passages)
        return cls(page.page_id, match.page_id, match.words, match.score, ours, theirs)


class Unfinished(NamedTuple):
    title: str
    reason: str


class Journal:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def note(self, name: str) -> str | None:
        row = self._database.execute("SELECT value FROM notes WHERE name = ?", [name]).fetchone()
        return row[0] if row else None

    def start_afresh(self, **notes: str) -> None:
        with self._database:
            self._database.execute("DELETE FROM pages")
            self._database.execute("DELETE FROM pairs")
            self._database.executemany("REPLACE INTO notes VALUES (?, ?)", notes.items())

    def plan(self, stamps: Mapping[int, bytes]) -> list[int]:
        """The pages still to check, given a stamp of the present state of each.

        An audit that was interrupted goes on, without what it knew of pages that have changed since.
        One that was finished starts again if anything has changed.
        """
        planned = dict(self._database.execute("SELECT id, stamp FROM pages"))
        if planned != stamps and not self._waiting():
            self.start_afresh()
            planned = {}
        changed = {page_id for page_id, stamp in planned.items() if stamps.get(page_id) != stamp}
        again = changed | {pair.page_id for pair in self.pairs() if pair.source_id in changed}
        with self._database as database:
            database.executemany("DELETE FROM pages WHERE id = ?", zip(again))
            database.executemany("DELETE FROM pairs WHERE page = ?", zip(again))
            database.executemany("INSERT OR IGNORE INTO pages (id, stamp) VALUES (?, ?)", stamps.items())
        return self._waiting()

    def _waiting(self) -> list[int]:
        return [row[0] for row in self._database.execute("SELECT id FROM pages WHERE status IS NULL")]

    def record(self, page_ids: Iterable[int], answers: Iterable[tuple[Page, Answer]]) -> None:
        """All of a batch or nothing. A page without an answer left the index while it waited."""
        with self._database as database:
            database.executemany("UPDATE pages SET status = 'gone' WHERE id = ?", zip(page_ids))
            for page, answer in answers:
                database.execute(
                    "UPDATE pages SET title = ?, status = ?, reason = ? WHERE id = ?",
                    [page.title, answer.status, answer.reason, page.page_id],
                )
                for match in answer.suggestions:
                    packed = map(msgspec.msgpack.encode, (Pair.of(page, match), (page, match)))
                    row = [page.page_id, match.page_id, *packed]
                    database.execute("REPLACE INTO pairs VALUES (?, ?, ?, ?)", row)

    def pairs(self) -> Iterator[Pair]:
        rows = self._database.execute("SELECT pair FROM pairs")
        return (msgspec.msgpack.decode(row[0], type=Pair) for row in rows)

    def found(self, pair: Pair) -> tuple[Page, Suggestion]:
        query = "SELECT found FROM pairs WHERE page = ? AND source = ?"
        return _FOUND.decode(self._database.execute(query, pair[:2]).fetchone()[0])

    def statuses(self) -> dict[str, int]:
        """How many pages had each status."""
        return dict(self._database.execute("SELECT status, count(*) FROM pages GROUP BY status"))

    def unfinished(self) -> list[Unfinished]:
        query = "SELECT title, reason FROM pages WHERE reason IS NOT NULL ORDER BY title"
        return list(map(Unfinished._make, self._database.execute(query)))


@contextmanager
def open_journal(folder: Path) -> Iterator[Journal]:
    """One audit at a time can hold a folder. It is private, since the wiki may be."""
    try:
        folder.mkdir(0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"The folder {folder} cannot be made: {error.strerror}.") from error
    try:
        with closing(sqlite3.connect(folder / "journal.sqlite", timeout=0)) as database:
            database.executescript(_SCHEMA)
            yield Journal(database)
    except sqlite3.Error as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise InputError(
                f"Another audit is at work in {folder}; give this one its own --work."
            ) from error
        raise InputError(f"The audit's journal in {folder} cannot be used: {error}.") from error
