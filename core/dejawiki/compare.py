"""Two texts compared with no index: the check from alignment on."""

from dataclasses import replace

from dejawiki.answer import Comparison, Coverage, Dimensions, Status
from dejawiki.candidates import Search
from dejawiki.draft import draft_of
from dejawiki.findings import Window, findings_in
from dejawiki.index import PassageIndex, Source
from dejawiki.judgement.judge import judge, weigh
from dejawiki.judgement.translated import judged_translations
from dejawiki.limits import too_large
from dejawiki.measures.pair import MOST_CHARACTERS, Pair
from dejawiki.measures.table import left_out, measure_all
from dejawiki.prose.extract import extract_prose
from dejawiki.request import Policy
from dejawiki.suggestions import suggestion_of
from dejawiki.text.document import analyse
from dejawiki.text.language import language
from dejawiki.translation.search import compare_translation
from dejawiki.wiki import Page, Site

_NOTHING = Comparison("checked", None, 0.0, None, Dimensions(0, 0, 0), Coverage(0, 0), ())


def compare(
    draft: str,
    source: str,
    site: Site,
    policy: Policy,
    *,
    every_measure: bool = False,
    index: PassageIndex | None = None,
) -> Comparison:
    """The measures are those of the passages or, where there are none, of the two texts.

    An index adds the one measure that takes the wiki's pages as concepts, and changes nothing else.
    """
    if reason := too_large(draft, source):
        return replace(_NOTHING, status="failed", reason=reason)
    ours = draft_of(extract_prose(draft, site), language(site.language), policy)
    theirs = Source(Page(0, 0, "B"), extract_prose(source, site))
    whole = Window((0, len(ours.excerpt.text)), theirs, (0, len(theirs.prose.text)))
    findings = findings_in(ours, [whole], policy)
    weighed, quiet = weigh(findings, ours, Search(), policy, lambda _: {})
    translated = compare_translation(ours.excerpt.text, theirs.prose.text, ours.language)
    judged = [
        *judge(weighed),
        *judged_translations(ours, replace(translated, sources={0: theirs}), "A", policy),
    ]
    best = suggestion_of(judged, quiet, policy) if judged else None

    limit = ours.excerpt.prose.limit or theirs.prose.limit or translated.limit
    status: Status = "partial" if limit else "checked" if ours.has_words(policy.min_words) else "too_short"
    comparison = replace(_NOTHING, status=status, reason=limit)
    texts = [ours.excerpt.text, theirs.prose.text]
    if best:
        kind = best.kind if best.score >= policy.threshold else None
        comparison = Comparison(
            status, limit, best.score, kind, best.dimensions, best.coverage, best.passages
        )
        texts = [
            "\n".join(side)
            for side in zip(*((p.draft_text, p.source_text) for p in best.passages), strict=True)
        ]
    if not every_measure:
        return comparison
    # More than the measures read, so that they still say that the text was cut.
    one, other = (analyse(text[: 2 * MOST_CHARACTERS], ours.language) for text in texts)
    pair = Pair(one, other, index=index)
    return replace(comparison, measures=measure_all(pair), notes=tuple(left_out(pair)))
