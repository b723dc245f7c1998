"""Judged passages gathered into what an author is shown."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import astuple, replace
from statistics import fmean

from dejawiki.answer import Coverage, Dimensions, Kind, Passage, Suggestion
from dejawiki.findings import Finding
from dejawiki.judgement.judge import SHARED_QUOTE, Judged, Quiet
from dejawiki.marking import marked, shared_words
from dejawiki.paragraphs import paragraphs_of
from dejawiki.request import Policy
from dejawiki.rules.families import family_head
from dejawiki.spans import total_length

_COPY = 0.95
_LIGHT_REWRITE = 0.6
# A page's score is that of its best passage; the others come along if they are not far behind.
_BEHIND_THE_BEST = 0.5


def suggest(judged: Iterable[Judged], quiet: Sequence[Quiet], policy: Policy) -> list[Suggestion]:
    """Best first, and one page for each family of language subpages."""
    by_page = defaultdict(list)
    for passage in judged:
        by_page[passage.finding.page.page.page_id].append(passage)
    suggestions = [
        suggestion
        for passages in by_page.values()
        if policy.model or round(max(passage.score for passage in passages), 2) >= policy.threshold
        if (suggestion := suggestion_of(passages, quiet, policy)).score >= policy.threshold
    ]
    families: dict[str, Suggestion] = {}
    for suggestion in sorted(suggestions, key=lambda s: (-round(s.score, 1), -s.words, -s.score, s.title)):
        families.setdefault(family_head(suggestion.title), suggestion)
    return sorted(families.values(), key=lambda s: (-s.score, -s.words))


def suggestion_of(judged: Sequence[Judged], quiet: Sequence[Quiet], policy: Policy) -> Suggestion:
    """All of `judged` are of one page."""
    kept = _best_apart(judged)
    source, draft = kept[0].finding.page, kept[0].finding.draft.excerpt
    quotes = [q.finding for q in quiet if q.rule == SHARED_QUOTE and q.finding.page.page == source.page]
    passages = [_passage(passage.finding, passage.translated) for passage in kept]
    passages += [replace(_passage(quote, None), quotation=True) for quote in quotes]
    words = [len(passage.finding.draft.words) for passage in kept]
    dimensions = zip(*(astuple(passage.dimensions) for passage in kept), strict=True)
    findings = [passage.finding for passage in kept] + quotes
    counted = paragraphs_of(source.prose, code=policy.code)
    score = round(kept[0].score, 2)
    suggestion = Suggestion(
        source.page.page_id,
        source.page.revision_id,
        source.page.title,
        score,
        _kind(kept, words),
        Dimensions(*(round(fmean(values, words), 2) for values in dimensions)),
        Coverage(
            _share(total_length(finding.draft.in_excerpt for finding in findings), len(draft.text)),
            _share(
                sum({f.source.in_prose: len(f.source.words.text) for f in findings}.values()),
                sum(end - start + 1 for start, end, _ in counted) - 1,
            ),
        ),
        tuple(sorted(passages, key=lambda passage: passage.draft)),
        sum(words),
        shipped_score=score,
    )
    return replace(suggestion, score=policy.model.rescore(suggestion)) if policy.model else suggestion


def _share(part: int, whole: int) -> float:
    return round(min(1.0, part / max(whole, 1)), 3)


def _best_apart(judged: Sequence[Judged]) -> list[Judged]:
    """The best first. Where a source repeats itself, a stretch of the draft is paired with it once."""
    ranked = sorted(judged, key=lambda passage: -passage.score)
    taken = bytearray(len(ranked[0].finding.draft.excerpt.text))
    kept = []
    for passage in ranked:
        start, end = passage.finding.draft.in_excerpt
        if (
            passage.score >= _BEHIND_THE_BEST * ranked[0].score
            and 2 * taken.count(1, start, end) < end - start
        ):
            taken[start:end] = b"\1" * (end - start)
            kept.append(passage)
    return kept


def _kind(kept: Sequence[Judged], words: Sequence[int]) -> Kind:
    if fmean([passage.translated is not None for passage in kept], words) > 0.5:
        return "translation"
    likeness = fmean([passage.likeness for passage in kept], words)
    return "copy" if likeness >= _COPY else "light_rewrite" if likeness >= _LIGHT_REWRITE else "heavy_rewrite"


def _passage(finding: Finding, translated: Sequence[tuple[int, int]] | None) -> Passage:
    draft, source = finding.draft, finding.source
    if translated is None:
        ours, theirs = shared_words(draft.words, source.words), shared_words(source.words, draft.words)
    else:
        ours, theirs = [here for here, _ in translated], [there for _, there in translated]
    return Passage(
        draft.excerpt.prose.enclose(draft.in_prose),
        source.excerpt.prose.enclose(source.in_prose),
        source.excerpt.prose.section(source.in_prose[0]),
        draft.words.text,
        source.words.text,
        marked(draft.words, ours),
        marked(source.words, theirs),
    )
