"""Text that so many pages hold that it is nobody's."""

from collections import Counter
from collections.abc import Callable, Collection
from datetime import UTC, datetime, timedelta

from dejawiki.findings import Finding
from dejawiki.index import Source
from dejawiki.rules.families import family_head
from dejawiki.text.language import Language
from dejawiki.text.terms import terms_of
from dejawiki.text.words import words_of

type SourceReader = Callable[[Collection[int]], dict[int, Source]]

HOLDERS = 4
_BURST = timedelta(days=1)
_WHOLE_PAGE = 0.8
_TOUCHED_UP = 0.05


def holders_of(finding: Finding, twins: Collection[int], sources: SourceReader) -> int:
    """On how many pages the passage is established, where that may be enough to matter.

    A family counts once. New pages that hold nothing else do not count: a burst of them is news.
    Where the draft and the source are one page twice, its further duplicates do not count either.
    """
    if len(twins) + 1 < HOLDERS:
        return len(twins) + 1
    recently = (datetime.now(UTC) - _BURST).strftime("%Y-%m-%dT%H:%M:%SZ")
    size = len(finding.source.words.text)

    def established(source: Source) -> bool:
        return source.page.timestamp < recently or size < _WHOLE_PAGE * len(source.prose.text)

    def duplicate(source: Source) -> bool:
        return _is_duplicate(finding.draft.excerpt.prose.text, source, finding.draft.around.language)

    holders = list(sources(twins).values())
    if duplicate(finding.page):
        holders = [source for source in holders if not duplicate(source)]
    else:
        holders.append(finding.page)
    return len({family_head(source.page.title) for source in holders if established(source)})


def _is_duplicate(draft: str, source: Source, language: Language) -> bool:
    """Alike but for a few plain words.

    A name, a number or a word of the title that differs makes them two fillings of one skeleton.
    """
    text = source.prose.text
    room = _TOUCHED_UP * max(len(draft), len(text))
    if abs(len(draft) - len(text)) > room:
        return False
    ours, theirs = set(draft.split("\n")), set(text.split("\n"))
    words = Counter(words_of("\n".join(ours - theirs)))
    words.subtract(words_of("\n".join(theirs - ours)))
    changed = [*(+words).elements(), *(-words).elements()]
    if sum(map(len, changed)) > room or not all(map(str.islower, changed)):
        return False
    return set(terms_of(source.page.title, language)).isdisjoint(terms_of(" ".join(changed), language))
