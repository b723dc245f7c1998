"""Text that an edit took from a page which had just lost it, and which the index therefore lacks."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from dejawiki.answer import Suggestion
from dejawiki.candidates import exclusions_for
from dejawiki.compare import compare
from dejawiki.prose.extract import extract_prose
from dejawiki.request import Request
from dejawiki.rules.families import same_family
from dejawiki.situations.traces import Shingles, gained, shared
from dejawiki.text.language import Language, language
from dejawiki.text.words import words_of
from dejawiki_workers.cases.archive import Archive, Revisions
from dejawiki_workers.wiki.messages import Cut

_WORTH_COMPARING = 8


def cut_sources(request: Request, cuts: tuple[Cut, ...], archive: Archive) -> Iterator[Suggestion]:
    """Each suggestion names the last revision of its page that still had the text."""
    if not cuts:
        return
    words = language(archive.site.language)
    added = gained(request.text, request.base, words)
    if len(added) < _WORTH_COMPARING:
        return
    for cut in cuts:
        is_likely = shared(added, _removed(cut, archive.wiki, words)) >= _WORTH_COMPARING
        if is_likely and (suggestion := _compared(request, cut, archive)):
            yield suggestion


@lru_cache(maxsize=256)
def _removed(cut: Cut, wiki: Revisions, words: Language) -> Shingles:
    """Remembered, since every edit that follows a cut asks about it."""
    texts = wiki.texts([cut.parent_id, cut.revision_id])
    return gained(texts[cut.parent_id] or "", texts[cut.revision_id] or "", words)


def _compared(request: Request, cut: Cut, archive: Archive) -> Suggestion | None:
    history, policy = archive.history(cut.page_id), request.policy
    if (
        not history
        or exclusions_for(request.title, policy, archive.index).hold(history.page)
        or same_family(request.title, history.page.title, policy)
    ):
        return None
    # As boilerplate, what the page had before and what the source kept are both left out of the comparison.
    old = (
        extract_prose(text, archive.site).text for text in (request.base, archive.text(cut.revision_id) or "")
    )
    only_moved = replace(policy, boilerplate=(*policy.boilerplate, *old), model=None)
    found = compare(request.text, archive.text(cut.parent_id) or "", archive.site, only_moved)
    if not found.kind:
        return None
    suggestion = Suggestion(
        cut.page_id,
        cut.parent_id,
        history.page.title,
        found.score,
        found.kind,
        found.dimensions,
        found.coverage,
        found.passages,
        words=sum(len(words_of(passage.draft_text)) for passage in found.passages),
        shipped_score=found.score,
    )
    return replace(suggestion, score=policy.model.rescore(suggestion)) if policy.model else suggestion
