"""The figures that a passage is judged by. None depends on one language, or on a title."""

from dejawiki.findings import Finding
from dejawiki.judgement.facts import passage_facts
from dejawiki.judgement.rivals import Rivalry, rival_evidence
from dejawiki.measures.table import MEASURES

type Evidence = dict[str, float]

MEASURED = (
    "word_subsequence",
    "longest_common_subsequence",
    "greedy_string_tiling_3",
    "content_word_cosine",
    "word_1gram_containment",
    "source_1gram_containment",
    "word_2gram_containment",
    "word_4gram_containment",
    "stopword_3gram_containment",
    "word_pair_order",
    "word_pair_distance",
    "function_word_frequencies",
    "type_token_ratio",
    "token_ratio",
    "length_ratio",
)

_RARE = 0.7
_IN_PLACE = 0.15
_PARTS = 5


def _shared_terms(rivalry: Rivalry) -> Evidence:
    ours, theirs, weights = rivalry.draft, rivalry.source, rivalry.weights
    shared = ours.singles & theirs.singles
    whole, mass = sum(weights.values()) or 1, sum(map(weights.__getitem__, shared))
    rare = {term for term, weight in weights.items() if weight >= _RARE}
    return {
        "terms_shared": len(shared),
        "terms_of_draft": len(shared) / (len(ours.singles) or 1),
        "terms_of_source": len(shared) / (len(theirs.singles) or 1),
        "pairs_shared": len(ours.pairs & theirs.pairs),
        "pairs_of_draft": len(ours.pairs & theirs.pairs) / (len(ours.pairs) or 1),
        "rarity_shared": mass,
        "rarity_of_draft": mass / whole,
        "rarity_of_shared": mass / (len(shared) or 1) - whole / (len(weights) or 1),
        "rare_terms_shared": len(rare & shared),
        "rare_terms_new": len(rare - shared) / (len(rare) + 1),
    }


def _places(rivalry: Rivalry) -> Evidence:
    """However freely a rewrite is worded, it says the same things at about the same places."""
    ours, theirs = (
        {term: at / len(terms) for at, term in enumerate(terms)}
        for terms in (rivalry.draft.sequence, rivalry.source.sequence)
    )
    shifts = {term: abs(ours[term] - theirs[term]) for term in ours.keys() & theirs.keys()}
    in_place = [term for term, shift in shifts.items() if shift < _IN_PLACE]
    return {
        "place_shift": (sum(shifts.values()) + 1 / 3) / (len(shifts) + 1),
        "place_kept": sum(map(rivalry.weights.__getitem__, in_place)),
        "place_kept_share": len(in_place) / (len(ours) or 1),
        "place_parts": len({int(ours[term] * _PARTS) for term in in_place}),
    }


def _surroundings(finding: Finding, *, unchanged: bool) -> Evidence:
    """How much of the paragraphs and the page around the passage is left out of it."""
    draft, source = finding.draft, finding.source
    ours, theirs = set(draft.paragraphs.terms), set(source.paragraphs.terms)
    return {
        "draft_words": len(draft.words),
        "source_words": len(source.words),
        "draft_paragraph_covered": len(draft.words) / len(draft.paragraphs),
        "source_paragraph_covered": len(source.words) / len(source.paragraphs),
        "terms_of_draft_paragraph": len(ours & theirs) / (len(ours) or 1),
        "terms_of_source_paragraph": len(ours & theirs) / (len(theirs) or 1),
        "unchanged_words": unchanged * len(draft.words),
        "unchanged_share_of_page": unchanged * len(source.words.text) / len(finding.page.prose.text),
    }


def term_evidence(rivalry: Rivalry) -> Evidence:
    """All that can be told from the terms alone, before anything is aligned."""
    return {**_shared_terms(rivalry), **_places(rivalry), **rival_evidence(rivalry)}


def evidence_for(finding: Finding, rivalry: Rivalry) -> Evidence:
    facts, pair = passage_facts(finding), finding.pair
    # Each of these measures is 1 for a copy.
    is_copy = pair.draft.forms == pair.source.forms
    return {
        **{name: 1.0 if is_copy else MEASURES[name].function(pair) for name in MEASURED},
        **term_evidence(rivalry),
        **_surroundings(finding, unchanged=not facts["changes"]),
        **facts,
    }
