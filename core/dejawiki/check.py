"""The one check that drafts, saved edits, the audit and the command line all call."""

from dataclasses import replace

from dejawiki.answer import Answer, Decision
from dejawiki.candidates import Search, find_candidates
from dejawiki.draft import Draft, added_prose, draft_of
from dejawiki.explanation import explain
from dejawiki.findings import findings_in, windows_on
from dejawiki.index import PassageIndex, Source
from dejawiki.judgement.judge import Quiet, Weighed, judge, weigh
from dejawiki.judgement.sieve import sieved
from dejawiki.judgement.translated import judged_translations
from dejawiki.limits import too_large
from dejawiki.related import related_pages
from dejawiki.request import Policy, Request
from dejawiki.suggestions import suggest
from dejawiki.text.language import language
from dejawiki.translation.search import find_translations
from dejawiki.wiki import Site


def check(request: Request, index: PassageIndex) -> Answer:
    if reason := too_large(request.text, request.base, title=request.title):
        return Answer(request.id, "failed", reason)
    if (site := index.site()) is None:
        return Answer(request.id, "failed", "Nothing has been indexed yet.")
    draft = added_prose(request.text, request.base, site, request.policy)
    return _check(draft, request, site, index, find_related=not request.base)


def check_page(source: Source, policy: Policy, index: PassageIndex) -> Answer:
    """Check an indexed page, whole, against the rest."""
    site = index.site() or Site()
    request = Request("", source.page.page_id, source.page.title, policy=policy)
    return _check(
        draft_of(source.prose, language(site.language), policy), request, site, index, find_related=False
    )


def measured(
    draft: Draft, search: Search, policy: Policy, index: PassageIndex
) -> tuple[list[Weighed], list[Quiet]]:
    """Alignment and measures. Training calls this too, so that it learns from what the check sees."""
    windows = (window for candidate in search.candidates for window in windows_on(draft, candidate))
    return weigh(findings_in(draft, windows, policy), draft, search, policy, index.sources)


def _check(draft: Draft, request: Request, site: Site, index: PassageIndex, *, find_related: bool) -> Answer:
    policy = request.policy
    long_enough = draft.has_words(policy.min_words)
    if not long_enough:
        draft = replace(draft, blocks=[])

    search = sieved(draft, find_candidates(draft, request.title, policy, index), policy)
    weighed, quiet = measured(draft, search, policy, index)
    translations = find_translations(draft.excerpt.text, draft.language, index, search.without)
    judged = [*judge(weighed), *judged_translations(draft, translations, request.title, policy)]
    suggestions = suggest(judged, quiet, policy)

    limit = draft.excerpt.prose.limit or translations.limit
    shown = {suggestion.page_id for suggestion in suggestions}
    related, seen = (
        related_pages(request.title, draft, search, shown, site, policy, index)
        if find_related
        else ([], set())
    )
    explanation: tuple[Decision, ...] = ()
    if request.explain and long_enough:
        explanation = tuple(explain(search, quiet, judged, suggestions, policy))
    elif request.explain:
        explanation = (Decision("prose", "too_short", figures={"min_words": policy.min_words}),)
    return Answer(
        request.id,
        "partial" if limit else "checked" if long_enough else "too_short",
        limit,
        tuple(suggestions),
        tuple(related),
        tuple(sorted(search.pages | translations.consulted | seen)),
        explanation,
    )
