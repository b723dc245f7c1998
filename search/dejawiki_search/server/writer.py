"""Replacing pages on a server that has no transactions.

A page's blocks fill the slots from 0 up and carry its version, so an older write never harms a newer one's.
Its head goes last, and only if nobody has changed it since it was read. Whoever loses that race starts
again, or takes back the slots that the winner does not use.
"""

from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor

import msgspec

from dejawiki.index import Entry
from dejawiki_search.keys import keys_of
from dejawiki_search.server.client import Client, Fault, patiently
from dejawiki_search.server.documents import BlockDocument, HeadDocument, ProseDocument, address, head_of
from dejawiki_search.server.reader import Fetched, Reader

# A server refuses, however often it is sent, a body over a tenth of its heap.
_BATCH_BYTES = 1_500_000
_BATCH_PAGES = 1000
_CONFLICT = 409
_NEVER = 2**62


class _Outcome(msgspec.Struct):
    status: int
    error: Fault | None = None


class _Outcomes(msgspec.Struct):
    items: list[dict[str, _Outcome]]


class _Bulk:
    def __init__(self) -> None:
        self.lines: list[object] = []
        self.length = 0

    def add(self, action: str, options: dict[str, object], *document: object) -> int:
        """The place of its outcome in the answer."""
        self.lines += [{action: options}, *document]
        self.length += 1
        return self.length - 1

    def add_part(self, action: str, entry: Entry, part: int | str, *document: object) -> None:
        versioned = {"version": entry.version, "version_type": "external_gte"}
        self.add(action, address(entry.page_id, part) | versioned, *document)

    def clear_slots(self, entry: Entry, first: int, end: int) -> None:
        # From the top down: if the server dies midway, the slots in use still have no gap.
        for slot in reversed(range(first, end)):
            self.add_part("delete", entry, slot)

    def take_back(self, entry: Entry, first: int) -> None:
        """Deletions ignore `require_alias` and would create a missing index. A write that cannot succeed
        makes the request keep to it."""
        if first < len(entry.blocks):
            self.clear_slots(entry, first, len(entry.blocks))
            self.add("index", address(entry.page_id) | {"if_seq_no": 0, "if_primary_term": _NEVER}, {})

    def replace(self, entry: Entry, known: Fetched[HeadDocument], end: int) -> int:
        keys = keys_of(entry.page) if entry.page else []
        for slot, (start, stop, terms) in enumerate(entry.blocks):
            self.add_part("index", entry, slot, BlockDocument(entry.page_id, (start, stop), terms, keys))
        self.clear_slots(entry, len(entry.blocks), end)
        self.add_part("index", entry, "prose", ProseDocument(entry.page, entry.prose))
        if not known.found:
            return self.add("create", address(entry.page_id), head_of(entry, keys))
        unchanged = {"if_seq_no": known.seq_no, "if_primary_term": known.primary_term}
        return self.add("index", address(entry.page_id) | unchanged, head_of(entry, keys))


def _batches(entries: Iterable[Entry]) -> Iterator[list[Entry]]:
    """No batch holds a page twice. What was read is given out even if reading then fails."""
    batch: dict[int, Entry] = {}
    size = 0
    try:
        for entry in entries:
            if entry.page_id in batch or size > _BATCH_BYTES or len(batch) == _BATCH_PAGES:
                full, batch, size = list(batch.values()), {}, 0
                yield full
            batch[entry.page_id] = entry
            size += len(entry.prose)
    except Exception:
        yield list(batch.values())
        raise
    yield list(batch.values())


class Writer:
    def __init__(self, client: Client, alias: str) -> None:
        self._client = client
        self._alias = alias
        self._reader = Reader(client, alias)

    def write(self, entries: Iterable[Entry]) -> int:
        """The server works on one batch while the next is read."""
        sent: list[Future[int]] = []
        with ThreadPoolExecutor(1) as sender:
            try:
                for batch in filter(None, _batches(entries)):
                    if sent:
                        sent[-1].result()
                    sent.append(sender.submit(self._store, batch))
            finally:
                stored = sum(future.result() for future in sent)
                if sent:
                    self._client.order("POST", f"/{self._alias}/_refresh")
        return stored

    def _store(self, entries: list[Entry]) -> int:
        stored = 0
        again = False
        while entries:
            bulk = _Bulk()
            heads = self._reader.fetch([address(entry.page_id) for entry in entries], HeadDocument)
            ends = self._slot_ends(entries)
            placed = []
            for entry, known in zip(entries, heads, strict=True):
                if known.source is None or known.source.version <= entry.version:
                    placed.append((entry, bulk.replace(entry, known, ends[entry.page_id])))
                elif again:
                    bulk.take_back(entry, known.source.blocks or 0)
            statuses = patiently(self._send, bulk) if bulk.length else []
            entries = [entry for entry, place in placed if statuses[place] == _CONFLICT]
            stored += len(placed) - len(entries)
            again = True
        return stored

    def _slot_ends(self, entries: list[Entry]) -> dict[int, int]:
        """A free slot for each page. The head cannot tell: a write that was cut short may have left more."""
        ends = {entry.page_id: len(entry.blocks) for entry in entries}
        unsure = list(ends)
        while unsure:
            probes = self._reader.fetch([address(page, ends[page]) for page in unsure], BlockDocument)
            unsure = [page for page, probe in zip(unsure, probes, strict=True) if probe.found]
            ends.update({page: 2 * ends[page] + 8 for page in unsure})
        return ends

    def _send(self, bulk: _Bulk) -> list[int]:
        """The request answers 200 even if its items failed. Without the alias it would create an index."""
        target = f"/{self._alias}/_bulk?require_alias=true&filter_path=items.*.status,items.*.error"
        lines = msgspec.json.Encoder().encode_lines(bulk.lines)
        items = self._client.ask("POST", target, lines, _Outcomes).items
        outcomes = [*item.values() for item in items]
        for outcome in outcomes:
            if outcome.error and outcome.status != _CONFLICT:
                raise self._client.failure(outcome.status, outcome.error)
        return [outcome.status for outcome in outcomes]
