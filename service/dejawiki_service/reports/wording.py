"""What the terminal and the reports say alike."""

from collections.abc import Iterable, Iterator

from dejawiki.spans import Span


def kind_name(kind: str) -> str:
    return kind.replace("_", " ").capitalize()


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def pieces(text: str, shared: Iterable[Span]) -> Iterator[tuple[str, bool]]:
    """The text in pieces, each with whether both sides have it."""
    done = 0
    for start, end in shared:
        yield text[done:start], False
        yield text[start:end], True
        done = end
    yield text[done:], False
