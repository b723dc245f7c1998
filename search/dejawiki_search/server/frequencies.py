"""How many blocks hold each term, remembered so that a check asks only about the terms it has not met."""

from collections.abc import Collection
from itertools import batched

import msgspec

from dejawiki_search.server.client import Client, patiently

_MOST_REMEMBERED = 500_000
_TERMS_AT_ONCE = 5000
_DRIFT = 0.02


class _Term(msgspec.Struct):
    doc_freq: int = 0


class _Field(msgspec.Struct):
    terms: dict[str, _Term]


class _Vectors(msgspec.Struct):
    term_vectors: dict[str, _Field] = {}


class Frequencies:
    def __init__(self, client: Client, alias: str) -> None:
        self._client = client
        self._alias = alias
        self._known: dict[str, int] = {}
        self._blocks = 0

    def of(self, terms: Collection[str], shards: int, blocks: int) -> dict[str, int]:
        """A zero is never remembered: the next save may bring the term, and its copy must be found by it."""
        if abs(blocks - self._blocks) > _DRIFT * blocks or len(self._known) > _MOST_REMEMBERED:
            self._known, self._blocks = {}, blocks
        known = self._known
        counts = {term: known.get(term, 0) for term in terms}
        unknown = [term for term, count in counts.items() if not count]
        for batch in batched(unknown, _TERMS_AT_ONCE, strict=False):
            for shard in range(shards):
                for term, count in patiently(self._ask, batch, shard):
                    if term in counts:  # The server cuts an endless word into pieces.
                        counts[term] += count
        known.update({term: counts[term] for term in unknown if counts[term]})
        return counts

    def _ask(self, terms: tuple[str, ...], shard: int) -> list[tuple[str, int]]:
        """The term vector of a made-up document carries one shard's statistics."""
        target = (
            f"/{self._alias}/_termvectors?preference=_shards:{shard}&term_statistics=true&field_statistics=false"
            "&positions=false&offsets=false&payloads=false&filter_path=term_vectors.terms.terms.*.doc_freq"
        )
        vectors = self._client.ask("POST", target, {"doc": {"terms": " ".join(terms)}}, _Vectors)
        fields = vectors.term_vectors.values()
        return [(term, figures.doc_freq) for field in fields for term, figures in field.terms.items()]
