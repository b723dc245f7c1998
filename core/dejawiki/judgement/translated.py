"""Translated passages, which have a search and a model of their own, put in the form of all others."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from dejawiki.answer import Dimensions
from dejawiki.draft import Draft
from dejawiki.excerpt import Excerpt
from dejawiki.findings import Finding, Side
from dejawiki.index import Source
from dejawiki.judgement.judge import Judged
from dejawiki.measures.table import MEASURES
from dejawiki.paragraphs import Paragraph
from dejawiki.prose.model import Role
from dejawiki.request import Policy
from dejawiki.rules.families import same_family
from dejawiki.rules.lists import is_name_list
from dejawiki.spans import Match
from dejawiki.text.document import analyse
from dejawiki.translation.search import Translations


def judged_translations(draft: Draft, found: Translations, title: str, policy: Policy) -> Iterator[Judged]:
    for page_id, translation in found.pages.items():
        source = found.sources[page_id]
        if same_family(title, source.page.title, policy):
            continue
        for match in translation.matches:
            finding = _finding(draft, source, match)
            if len(finding.draft.words) >= policy.min_words and not is_name_list(finding.source.words.text):
                pairs = _word_pairs(finding, match, translation.pairs)
                yield Judged(finding, translation.probability, _dimensions(finding, pairs), 0.0, pairs)


def _finding(draft: Draft, page: Source, match: Match) -> Finding:
    whole = Excerpt(page.prose, [Paragraph(*match.source, Role.TEXT)])
    ours, theirs = (
        analyse(text, draft.language) for text in (draft.excerpt.text[slice(*match.draft)], whole.text)
    )
    return Finding(
        page,
        Side(draft.excerpt, match.draft[0], ours, (0, len(ours.text))),
        Side(whole, 0, theirs, (0, len(whole.text))),
    )


def _word_pairs(finding: Finding, match: Match, pairs: list[Match]) -> tuple[tuple[int, int], ...]:
    ours, theirs = finding.draft.words, finding.source.words
    first, after = (bisect_left(pairs, edge, key=lambda pair: pair.draft[0]) for edge in match.draft)
    here = ours.ends.searchsorted([pair.draft[0] - match.draft[0] for pair in pairs[first:after]], "right")
    offsets = np.array([pair.source[0] - match.source[0] for pair in pairs[first:after]])
    there = theirs.ends.searchsorted(offsets, "right")
    inside = (offsets >= 0) & (here < len(ours)) & (there < len(theirs))
    return tuple(zip(here[inside].tolist(), there[inside].tolist(), strict=True))


def _dimensions(finding: Finding, pairs: tuple[tuple[int, int], ...]) -> Dimensions:
    """The words that found a partner, how well they keep their order, and the lengths."""
    in_order = sum(one[1] <= other[1] for one, other in pairwise(pairs))
    return Dimensions(
        content=len({here for here, _ in pairs}) / len(finding.draft.words),
        structure=in_order / max(len(pairs) - 1, 1),
        style=MEASURES["length_ratio"].function(finding.pair),
    )
