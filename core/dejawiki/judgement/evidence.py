"""The figures that a passage is judged by. None depends on one language, or on a title."""

from dejawiki.findings import Finding
from dejawiki.judgement.facts import passage_facts
from dejawiki.judgement.rivals import Rivalry, rival_evidence, terms_in
from dejawiki.measures.table import MEASURES

Evidence = dict[str, float]

MEASURED = (
    "word_subsequence",
    "longest_common_subsequence",
    "content_word_cosine",
    "word_1gram_containment",
    "source_1gram_containment",
    "word_2gram_containment",
    "source_2gram_containment",
    "word_4gram_containment",
    "stopword_3gram_containment",
    "word_pair_order",
    "word_pair_distance",
    "function_word_frequencies",
    "type_token_ratio",
    "token_ratio",
    "length_ratio",
)


def _extent(finding: Finding, rivalry: Rivalry) -> Evidence:
    """How much is shared, and how much of the paragraphs around it is not."""
    ours, theirs = rivalry.draft, rivalry.source
    draft, source = finding.draft, finding.source
    around_ours, around_theirs = terms_in(draft.paragraphs).singles, terms_in(source.paragraphs).singles
    shared, shared_around = len(ours.singles & theirs.singles), len(around_ours & around_theirs)
    return {
        "draft_words": len(draft.words),
        "source_words": len(source.words),
        "terms_shared": shared,
        "terms_of_draft": shared / (len(ours.singles) or 1),
        "terms_of_source": shared / (len(theirs.singles) or 1),
        "pairs_shared": len(ours.pairs & theirs.pairs),
        "pairs_of_draft": len(ours.pairs & theirs.pairs) / (len(ours.pairs) or 1),
        "draft_paragraph_covered": len(draft.words) / len(draft.paragraphs),
        "source_paragraph_covered": len(source.words) / len(source.paragraphs),
        "terms_of_draft_paragraph": shared_around / (len(around_ours) or 1),
        "terms_of_source_paragraph": shared_around / (len(around_theirs) or 1),
    }


def evidence_for(finding: Finding, rivalry: Rivalry) -> Evidence:
    pair = finding.pair
    return {
        **{name: MEASURES[name].function(pair) for name in MEASURED},
        **_extent(finding, rivalry),
        **passage_facts(pair),
        **rival_evidence(rivalry),
    }
