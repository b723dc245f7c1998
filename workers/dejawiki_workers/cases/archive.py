"""The revisions and histories that one page's review reads, each fetched once."""

from collections.abc import Collection, Hashable, Mapping, Sequence
from typing import Protocol

from dejawiki.answer import Passage
from dejawiki.index import PassageIndex
from dejawiki.prose.extract import extract_prose
from dejawiki.situations.history import History
from dejawiki.situations.reuse import Reuse
from dejawiki.situations.traces import Shingles, shingles_of
from dejawiki.text.language import language
from dejawiki.wiki import Site
from dejawiki_workers.wiki.messages import PageHistory


class Revisions(Hashable, Protocol):
    """A live wiki, or a history that is being replayed."""

    def history(self, page_id: int) -> PageHistory: ...

    def texts(self, revision_ids: Collection[int]) -> dict[int, str | None]: ...


class Archive:
    def __init__(
        self, wiki: Revisions, index: PassageIndex, site: Site, texts: Mapping[int, str | None] | None = None
    ) -> None:
        self.wiki = wiki
        self.index = index
        self.site = site
        self._texts: dict[int, str | None] = {0: "", **(texts or {})}
        self._shingles: dict[int, Shingles] = {}
        self._histories: dict[int, History | None] = {}

    def text(self, revision_id: int) -> str | None:
        """None if it is hidden or gone. Revision 0, the parent of a new page, is empty."""
        if revision_id not in self._texts:
            self._texts |= self.wiki.texts([revision_id])
        return self._texts[revision_id]

    def history(self, page_id: int) -> History | None:
        """None if the page has been deleted."""
        if page_id not in self._histories:
            found = self.wiki.history(page_id)
            self._histories[page_id] = History(found.page, found.edits, self._read) if found.page else None
        return self._histories[page_id]

    def reuse(
        self, page: tuple[int, int], source: tuple[int, int], passages: Sequence[Passage]
    ) -> Reuse | None:
        """Each side is a page's id and a revision's. None if either revision can no longer be seen."""
        sides = []
        for page_id, revision_id in (page, source):
            history = self.history(page_id)
            if not history or not history.shows(revision_id):
                return None
            sides.append((history, revision_id))
        return Reuse(sides[0], sides[1], passages, self.site, self.index.titled)

    def _read(self, revision_ids: Sequence[int]) -> list[Shingles]:
        """Of the many revisions that a search through history reads, only the shingles are kept."""
        missing = set(revision_ids) - self._shingles.keys()
        texts = self._texts | self.wiki.texts(missing - self._texts.keys())
        for key in missing:
            prose = extract_prose(texts[key] or "", self.site)
            self._shingles[key] = shingles_of(prose.text, language(self.site.language))
        return [self._shingles[key] for key in revision_ids]
