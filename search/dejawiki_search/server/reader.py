"""Fetching and searching documents. An answer that lacks a shard is a failure, never a shorter list."""

from collections.abc import Sequence
from itertools import batched
from typing import Any

import msgspec

from dejawiki_search.server.client import Client, Fault, patiently

_SEARCHES_AT_ONCE = 200
_FETCHES_AT_ONCE = 2000
_FOUND = "docs.found,docs.error,docs._source,docs._seq_no,docs._primary_term"
_RESULTS = ",".join(
    f"responses.{part}"
    for part in ("status", "error", "timed_out", "_shards", "hits.hits._source", "aggregations")
)


class Fetched[D](msgspec.Struct):
    found: bool = False
    error: Fault | None = None
    source: D | None = msgspec.field(name="_source", default=None)
    seq_no: int = msgspec.field(name="_seq_no", default=0)
    primary_term: int = msgspec.field(name="_primary_term", default=0)


class _Fetches[D](msgspec.Struct):
    docs: list[Fetched[D]]


class _Hit[D](msgspec.Struct):
    source: D = msgspec.field(name="_source")


class _Hits[D](msgspec.Struct):
    hits: list[_Hit[D]]


class _Shards(msgspec.Struct):
    total: int
    successful: int


class Result[D](msgspec.Struct):
    status: int
    error: Fault | None = None
    timed_out: bool = False
    """A cluster's `search.default_search_timeout` cuts an answer short, and still counts every shard."""
    shards: _Shards | None = msgspec.field(name="_shards", default=None)
    hits: _Hits[D] | None = None
    aggregations: dict[str, Any] = {}

    @property
    def documents(self) -> list[D]:
        return [hit.source for hit in self.hits.hits] if self.hits else []


class _Results[D](msgspec.Struct):
    responses: list[Result[D]]


class Reader:
    def __init__(self, client: Client, alias: str) -> None:
        self._client = client
        self._alias = alias

    def fetch[D](self, addresses: Sequence[object], kind: type[D]) -> list[Fetched[D]]:
        """In order. It sees every finished write, refreshed or not."""
        answer = _Fetches[kind]  # type: ignore[valid-type]

        def attempt(piece: Sequence[object]) -> list[Fetched[D]]:
            target = f"/{self._alias}/_mget?filter_path={_FOUND}"
            docs: list[Fetched[D]] = self._client.ask("POST", target, {"docs": piece}, answer).docs
            for doc in docs:
                if doc.error:
                    raise self._client.failure(503, doc.error)
            return docs

        return [*patiently(attempt, piece) for piece in batched(addresses, _FETCHES_AT_ONCE, strict=False)]

    def search[D](self, bodies: Sequence[object], kind: type[D]) -> list[Result[D]]:
        """Term statistics are gathered from all shards first, so that their number changes no ranking."""
        answer = _Results[kind]  # type: ignore[valid-type]

        def attempt(piece: Sequence[object]) -> list[Result[D]]:
            target = f"/{self._alias}/_msearch?search_type=dfs_query_then_fetch&filter_path={_RESULTS}"
            lines = b"".join(b"{}\n%b\n" % msgspec.json.encode(body) for body in piece)
            results: list[Result[D]] = self._client.ask("POST", target, lines, answer).responses
            for result in results:
                if result.error:
                    raise self._client.failure(result.status, result.error)
                if result.timed_out or (result.shards and result.shards.successful < result.shards.total):
                    raise self._client.failure(503, Fault(reason="some shards did not answer in full"))
            return results

        return [*patiently(attempt, piece) for piece in batched(bodies, _SEARCHES_AT_ONCE, strict=False)]
