"""Text that so many pages hold that it is nobody's."""

from collections.abc import Callable, Collection
from datetime import UTC, datetime, timedelta

from dejawiki.findings import Finding
from dejawiki.index import Source
from dejawiki.rules.families import family_head

SourceReader = Callable[[Collection[int]], dict[int, Source]]

HOLDERS = 4
_BURST = timedelta(days=1)
_WHOLE_PAGE = 0.8


def holders_of(finding: Finding, twins: Collection[int], sources: SourceReader) -> int:
    """On how many pages the passage is established, where that may be enough to matter.

    A family counts once. New pages that hold nothing else do not count: a burst of them is news.
    """
    if len(twins) + 1 < HOLDERS:
        return len(twins) + 1
    recently = (datetime.now(UTC) - _BURST).strftime("%Y-%m-%dT%H:%M:%SZ")
    size = len(finding.source.words.text)

    def established(source: Source) -> bool:
        return source.page.timestamp < recently or size < _WHOLE_PAGE * len(source.prose.text)

    holders = [finding.page, *sources(twins).values()]
    return len({family_head(source.page.title) for source in holders if established(source)})
