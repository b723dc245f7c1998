"""The embedded `PassageIndex`."""

import shutil
import threading
import time
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import tantivy

from dejawiki.errors import InputError
from dejawiki.index import Entry, Exclusions, Head, Hit, PassageIndex, Source, Totals
from dejawiki.wiki import Page, Site
from dejawiki_search.embedded.documents import SCHEMA, documents_of
from dejawiki_search.embedded.folder import LOCK_POLL, Folder, Manifest
from dejawiki_search.embedded.snapshot import Snapshot
from dejawiki_search.keys import page_key

# tantivy has one writer. A long load gives it up this often, so that edits get their turn.
_BATCH_SECONDS = 10
_WRITER_BYTES = 256_000_000


class _Open(NamedTuple):
    stamps: dict[Path, object]
    manifest: Manifest | None
    engine: tantivy.Index
    snapshot: Snapshot


def _stamp(path: Path) -> object:
    """The manifest and tantivy's own `meta.json` are replaced whenever something changes."""
    try:
        stat = path.stat()
    except OSError:
        return None
    return stat.st_ino, stat.st_mtime_ns, stat.st_size


class EmbeddedIndex:
    def __init__(self, folder: Path, manifest: str = "index.json") -> None:
        self._folder = Folder(folder, manifest)
        self._open: _Open | None = None
        self._opening = threading.Lock()

    def _current(self) -> _Open:
        """The newest commit, whichever process made it."""
        with self._opening:
            if self._open is None or any(_stamp(p) != stamp for p, stamp in self._open.stamps.items()):
                with self._folder.failures():
                    self._open = self._reopen(self._open)
            return self._open

    def _reopen(self, last: _Open | None) -> _Open:
        stamps = {self._folder.manifest_path: _stamp(self._folder.manifest_path)}
        manifest = self._folder.read()
        if manifest is None:
            empty = tantivy.Index(SCHEMA)
            return _Open(stamps, None, empty, Snapshot(empty.searcher()))
        path = self._folder.path / manifest.generation
        stamps[path / "meta.json"] = _stamp(path / "meta.json")
        if last and last.manifest == manifest:
            index = last.engine
            index.reload()
        else:
            index = tantivy.Index.open(str(path))
            index.config_reader("manual")
        return _Open(stamps, manifest, index, Snapshot(index.searcher()))

    def site(self) -> Site | None:
        manifest = self._current().manifest
        return manifest.site if manifest else None

    def set_site(self, site: Site) -> None:
        with self._folder.locked("write"), self._folder.failures():
            if manifest := self._folder.read():
                self._folder.write(site, manifest.generation)
            else:
                self._create(site)

    def _create(self, site: Site) -> str:
        generation = self._folder.new_generation()
        tantivy.Index(SCHEMA, str(self._folder.path / generation))
        self._folder.write(site, generation)
        return generation

    def write(self, entries: Iterable[Entry]) -> int:
        stored = 0
        rest = iter(entries)
        for batch, first in enumerate(rest):
            time.sleep(3 * LOCK_POLL if batch else 0)
            with self._folder.locked("write"):
                stored += self._write_batch(chain([first], rest))
        return stored

    def _write_batch(self, entries: Iterator[Entry]) -> int:
        """What was read is committed even if reading then fails, as it does in a cut-off dump."""
        current = self._current()
        if current.manifest is None:
            raise InputError(f"There is no index in {self._folder.path} to write to.")
        deadline = time.monotonic() + _BATCH_SECONDS
        versions: dict[int, int] = {}
        stored = 0
        with self._folder.failures():
            writer = current.engine.writer(_WRITER_BYTES, 1)
        try:
            for entry in entries:
                page_id = entry.page_id
                if page_id not in versions and (head := current.snapshot.heads([page_id]).get(page_id)):
                    versions[page_id] = head.version
                if versions.get(page_id, -1) <= entry.version:
                    self._replace(writer, entry, known=page_id in versions)
                    versions[page_id] = entry.version
                    stored += 1
                if time.monotonic() > deadline:
                    break
        finally:
            with self._folder.failures():
                try:
                    writer.commit()
                finally:
                    writer.wait_merging_threads()
        return stored

    def _replace(self, writer: tantivy.IndexWriter, entry: Entry, *, known: bool) -> None:
        with self._folder.failures():
            try:
                if known:
                    writer.delete_documents_by_term("key", page_key(entry.page_id))
                for document in documents_of(entry):
                    writer.add_document(document)
            except BaseException:
                writer.rollback()  # Half a page must not be committed under its new version.
                raise

    def heads(self, page_ids: Collection[int]) -> dict[int, Head]:
        return self._current().snapshot.heads(page_ids)

    def scan(self) -> Iterator[tuple[int, Head]]:
        return self._current().snapshot.scan()

    def sources(self, page_ids: Collection[int]) -> dict[int, Source]:
        return self._current().snapshot.sources(page_ids)

    def totals(self) -> Totals:
        return self._current().snapshot.totals

    def frequencies(self, terms: Collection[str]) -> dict[str, int]:
        return dict(zip(terms, map(self._current().snapshot.frequencies.__getitem__, terms), strict=True))

    def search(self, queries: Sequence[Sequence[str]], limit: int, without: Exclusions) -> list[list[Hit]]:
        return self._current().snapshot.search(queries, limit, without)

    def search_titles(self, terms: Sequence[str], limit: int, without: Exclusions) -> list[Page]:
        return self._current().snapshot.search_titles(terms, limit, without)

    def titled(self, titles: Collection[str]) -> dict[str, Page]:
        return self._current().snapshot.titled(titles)

    @contextmanager
    def rebuild(self, site: Site) -> Iterator[PassageIndex]:
        """The next rebuild clears away what a killed one left."""
        with self._folder.locked("rebuild"):
            fresh = EmbeddedIndex(self._folder.path, "rebuild.json")
            with self._folder.failures():
                generation = fresh._create(site)
            try:
                yield fresh
            except BaseException:
                shutil.rmtree(self._folder.path / generation)
                raise
            with self._folder.locked("write"), self._folder.failures():
                fresh._folder.manifest_path.replace(self._folder.manifest_path)
                self._folder.keep_only(generation)
