"""Merging matches that lie near one another in both texts."""

from collections.abc import Iterable

from dejawiki.spans import Match


def neighbourhoods(matches: Iterable[Match], draft_gap: int, source_gap: int) -> list[list[Match]]:
    """Sorts the matches by each text in turn and splits them at every wider gap, until no group splits."""
    groups: list[list[Match]] = []
    waiting = [list(matches)]
    while waiting:
        group = waiting.pop()
        parts = _split(group, 0, draft_gap)
        if len(parts) == 1:
            parts = _split(group, 1, source_gap)
        (groups if len(parts) == 1 else waiting).extend(parts)
    return sorted(groups, key=hull)


def hull(matches: list[Match]) -> Match:
    ours, theirs = ((min(side)[0], max(end for _, end in side)) for side in zip(*matches, strict=True))
    return Match(ours, theirs)


def _split(matches: list[Match], side: int, gap: int) -> list[list[Match]]:
    parts: list[list[Match]] = []
    reached = 0
    for match in sorted(matches, key=lambda match: match[side]):
        start, end = match[side]
        if not parts or start - reached > gap:
            parts.append([])
        parts[-1].append(match)
        reached = max(reached, end)
    return parts
