"""Pages that hold the same text, gathered into clusters and ranked."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass

from dejawiki.spans import Span, total_length
from dejawiki_workers.audit.journal import Pair

_SAME_TEXT = 0.5


@dataclass(frozen=True)
class Cluster:
    words: int
    pairs: tuple[Pair, ...]
    """In order of the words shared."""


class _Groups:
    """Union-find."""

    def __init__(self) -> None:
        self._parents: dict[Hashable, Hashable] = {}

    def root(self, member: Hashable) -> Hashable:
        while (parent := self._parents.setdefault(member, member)) != member:
            self._parents[member] = self._parents[parent]
            member = parent
        return member

    def join(self, one: Hashable, other: Hashable) -> bool:
        """Whether they were apart."""
        one, other = self.root(one), self.root(other)
        self._parents[other] = one
        return one != other


def ranked_once(pairs: Iterable[Pair]) -> list[Pair]:
    """Largest first. Two pages usually find each other; the fuller view is kept."""
    once: dict[frozenset[int], Pair] = {}
    for pair in sorted(pairs, key=lambda pair: (-pair.words, -pair.score, -pair.page_id, pair.source_id)):
        once.setdefault(frozenset((pair.page_id, pair.source_id)), pair)
    return list(once.values())


def duplicated_words(ranked: Iterable[Pair]) -> int:
    """About how many words would go if each text stood once: three copies of 100 words make 200.

    That is the weight of a maximum spanning forest, found by Kruskal's method.
    """
    pages = _Groups()
    return sum(pair.words for pair in ranked if pages.join(pair.page_id, pair.source_id))


def clusters_of(ranked: Sequence[Pair]) -> list[Cluster]:
    """Two pairs belong together if they have a page in common and mark much the same text on it.

    Joining all pairs that have a page in common would chain most of a wiki into one cluster.
    """
    groups = _Groups()
    texts: dict[int, list[tuple[int, tuple[Span, ...]]]] = defaultdict(list)
    for at, pair in enumerate(ranked):
        for page_id, spans in (pair.page_id, pair.page_spans), (pair.source_id, pair.source_spans):
            same = next((first for first, known in texts[page_id] if _is_same_text(spans, known)), None)
            if same is None:
                texts[page_id].append((at, spans))
            else:
                groups.join(same, at)
    members = defaultdict(list)
    for at, pair in enumerate(ranked):
        members[groups.root(at)].append(pair)
    clusters = [Cluster(duplicated_words(pairs), tuple(pairs)) for pairs in members.values()]
    return sorted(clusters, key=lambda cluster: -cluster.words)


def _is_same_text(one: tuple[Span, ...], other: tuple[Span, ...]) -> bool:
    sizes = total_length(one), total_length(other)
    return sum(sizes) - total_length(one + other) >= _SAME_TEXT * max(sizes)
