from math import log, sqrt

import pytest
from pytest import approx

from dejawiki.alignment.published import barron, crf, kong, labelling, muhr
from dejawiki.alignment.published.labelling import Chain, Observation
from dejawiki.alignment.published.merging import hull, neighbourhoods
from dejawiki.alignment.published.retrieval import TermIndex
from dejawiki.alignment.published.sentences import cosines, term_overlap
from dejawiki.spans import Match
from dejawiki.training.crf import fit_svm
from tests.core.alignment.texts import BREAD, CHESS, COMET, MILL, MILL_REWRITTEN, TIDES, english, marked

DRAFT, SOURCE = f"{BREAD} {MILL} {CHESS}", f"{COMET} {MILL} {TIDES}"


def test_the_overlap_counts_a_term_as_often_as_both_sides_have_it():
    assert term_overlap(["a", "a", "a", "b"], ["a", "a", "c"]) == approx(2 * 2 / 7)


def test_cosines_weigh_terms_by_tf_idf():
    rare, common = log(1 + 3 / 1), log(1 + 3 / 2)
    (row,) = cosines([["a", "a", "b"]], [["a"], []])
    assert row.tolist() == approx([2 * common / sqrt((2 * common) ** 2 + rare**2), 0])


def test_matches_merge_only_when_near_in_both_texts():
    a, far_in_source, b = Match((0, 1), (0, 1)), Match((2, 3), (50, 51)), Match((4, 5), (1, 2))
    assert list(map(hull, neighbourhoods([a, far_in_source, b], 3, 3))) == [((0, 5), (0, 2)), far_in_source]
    # Without the match between them, the other two are too far apart in the draft.
    assert len(neighbourhoods([a, far_in_source, b], 1, 3)) == 3


def test_keyword_queries_are_two_groups_of_five_by_tf_idf_without_figures():
    terms = [*"abcdefghijkl", "a", "1921"]
    idf = {"a": 6.2, "1921": 99} | {term: rank for rank, term in enumerate("bcdefghijkl", 2)}
    assert kong.keyword_queries(terms, idf.get) == [list("alkji"), list("hgfed")]


def test_kong_joins_rewritten_sentences_into_a_passage():
    ((ours, theirs),) = marked(kong.align, f"{BREAD} {MILL_REWRITTEN} {CHESS}", SOURCE)
    assert ours in MILL_REWRITTEN
    assert theirs in MILL
    assert ours.count(".") > 1


@pytest.mark.parametrize("method", [kong.align, crf.align])
@pytest.mark.parametrize(("draft", "source"), [("", MILL), (MILL, ""), ("The of.", "And a."), (BREAD, MILL)])
def test_empty_and_unrelated_texts_have_no_passage(method, draft, source):
    assert marked(method, draft, source) == []


def test_true_labels_in_both_sets():
    truth = [Match((DRAFT.index(MILL), DRAFT.index(MILL) + len(MILL)), (0, 1))]
    assert "".join(labelling.true_labels(english(DRAFT), truth, "01")) == "0001111000"
    assert "".join(labelling.true_labels(english(DRAFT), truth, "BMEN")) == "NNNBMMENNN"


def test_in_training_a_reused_sentence_is_paired_inside_its_true_source():
    truth = [Match((0, len(MILL)), (0, len(MILL_REWRITTEN)))]
    texts = english(MILL), english(f"{MILL_REWRITTEN} {MILL}")
    assert labelling.observe(*texts).partners == [4, 5, 6, 7]
    assert labelling.observe(*texts, truth).partners == [0, 1, 2, 3]


@pytest.mark.parametrize(
    ("labels", "count"), [("1111", 1), ("BMME", 1), ("BEBE", 2), ("BMBM", 2), ("NNNN", 0)]
)
def test_labels_make_passages(labels, count):
    assert len(labelling.passages(english(MILL), english(MILL), Chain([0, 1, 2, 3], []), [*labels])) == count


def observations(levels):
    return [Observation(*[int(level) / 10] * 4) for level in levels]


def labelled(style, lessons, levels, folder):
    lessons = [(observations(levels), [*labels]) for levels, labels in lessons] * 30
    if style == "svm":
        return "".join(fit_svm(lessons)(observations(levels)))
    crf.fit_crf(lessons, style, folder / "model")
    return "".join(crf.load_crf(folder / "model")(observations(levels)))


@pytest.mark.parametrize(
    ("style", "uses_context"), [("svm", False), ("label", False), ("node", True), ("edge", True)]
)
def test_only_a_chain_labels_a_middling_sentence_by_its_neighbours(style, uses_context, tmp_path):
    lessons = [("00400", "00000"), ("99499", "11111"), ("000999000", "000111000")]
    labels = labelled(style, lessons, "0040099499", tmp_path)
    assert labels[:2] + labels[-2:] == "0011"
    assert (labels[2] != labels[7]) == uses_context


@pytest.mark.parametrize(("style", "learns"), [("node", False), ("edge", True)])
def test_only_the_edge_style_learns_that_an_observation_switches_the_label(style, learns, tmp_path):
    lessons = [("0090090", "0011100"), ("0900090", "0111100"), ("09900", "01000"), ("09099", "01101")]
    assert (labelled(style, lessons, "090909", tmp_path) == "011001") == learns


def test_the_index_requires_the_first_terms_and_scores_as_lucene_did():
    index = TermIndex([["a", "b", "b"], ["b", "c"], ["c"]])
    a, b = 1 + log(3 / 2), 1
    assert index.search(["a", "b", "c"], 1) == {0: approx(2 / 3 * (a**2 + sqrt(2) * b**2) / sqrt(a**2 + 2))}
    assert set(index.search(["a", "c"])) == {0, 1, 2}


def test_muhr_marks_the_copy_in_its_source_alone():
    sources = {"mill": english(SOURCE), "other": english(TIDES), "empty": english("")}
    hits = muhr.BlockIndex(sources).hits(english(DRAFT))
    assert "empty" not in hits
    assert muhr.align(english(DRAFT), sources["other"], hits.get("other", [])) == []
    assert marked(lambda *texts: muhr.align(*texts, hits["mill"]), DRAFT, SOURCE) == [(MILL[:-1], MILL[:-1])]


def test_muhr_drops_a_passage_whose_words_differ_too_much():
    draft = f"{MILL[:90]} {BREAD} {MILL[-90:]}"
    hits = muhr.BlockIndex({"mill": english(MILL)}).hits(english(draft))["mill"]
    assert muhr.align(english(draft), english(MILL), hits) == []


def test_punctuation_marks_are_tokens():
    assert barron.tokens(english('"Here we are, born."')) == ['"', "here", "we", "are", ",", "born", ".", '"']


def test_the_distance_is_taken_over_a_fifth_of_the_terms():
    sources = barron.Sources({"one": english("x x x b c d e"), "two": english("y y b c d e")})
    distances = sources.distances(english("x b b b"))
    assert distances["one"] == approx((3 / 7 - 1 / 4) * log(3 / 7 * 4))
    assert distances["two"] == approx((2 / 6 - barron.EPSILON) * log(2 / 6 / barron.EPSILON))


def test_the_cut_keeps_ten_sources_and_containment_names_the_origin():
    texts = {f"other {n}": " ".join(f"w{n}x{k}" for k in range(60)) for n in range(12)} | {"mill": MILL}
    sources = barron.Sources({name: english(text) for name, text in texts.items()})
    closest = sources.closest(english(MILL_REWRITTEN))
    assert (len(closest), closest[0]) == (10, "mill")
    assert sources.origin(english("The old mill ground barley"), closest) == ("mill", 3 / 4)
