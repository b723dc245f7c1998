from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dejawiki.alignment import aligner
from dejawiki.alignment.aligner import align
from tests.core.alignment.texts import (
    BREAD,
    CHESS,
    COMET,
    COMET_REWRITTEN,
    MILL,
    MILL_RETOLD,
    MILL_REWRITTEN,
    TIDES,
    english,
    lines,
    marked,
)

CHINESE = (
    "老磨坊位于河谷的北端，建于清朝末年，曾经为附近十几个村庄加工小麦和玉米。"
    "一九二一年的洪水冲毁了水车，磨坊从此停止运转，房屋也逐渐荒废。"
    "后来当地居民自发筹集资金，用山上的橡木重新修建了水闸，并把它改成一座小型博物馆。"
    "如今每逢周末，都有许多游客前来参观，还可以买到用石磨现场加工的面粉和各种传统点心。"
)


def test_a_copied_paragraph_is_marked_to_its_full_stop():
    assert marked(align, lines(BREAD, MILL, CHESS), lines(COMET, MILL, TIDES)) == [(MILL, MILL)]


def test_two_sentences_inside_a_new_paragraph_leave_out_the_next_word_that_both_share():
    copied = MILL[MILL.index("Its last") : MILL.index(" Visitors")]
    assert marked(align, f"{BREAD} {copied} Visitors seldom play chess.", MILL) == [(copied, copied)]


def test_fifteen_words_are_found_from_the_middle_of_a_sentence():
    copied = "rebuilt the sluice gates with oak from the estate and reopened the building as a"
    assert marked(align, f"{CHESS} Nobody {copied} club. {BREAD}", lines(COMET, MILL)) == [(copied, copied)]


@pytest.mark.parametrize("joint", [" ", "\n", " It rained. "])
def test_copies_in_swapped_order_are_two_passages(joint):
    assert marked(align, COMET + joint + MILL, lines(MILL, COMET)) == [(COMET, COMET), (MILL, MILL)]


def test_a_near_copy_is_kept_though_the_trees_doubt_it_and_a_rewrite_is_not():
    shipped = aligner.Aligner.load(aligner.SHIPPED)
    doubting = replace(shipped, worth=replace(shipped.worth, baseline=-50))
    draft = lines(MILL.replace("tin", "steel"), BREAD, COMET_REWRITTEN)
    assert [source for _, source in marked(doubting.align, draft, lines(COMET, TIDES, MILL))] == [MILL]


def test_a_copy_with_a_few_words_changed_is_one_passage():
    edited = MILL.replace("The old", "An ancient").replace("tin", "steel").replace("month", "season")
    assert marked(align, lines(BREAD, edited, CHESS), lines(COMET, MILL, TIDES)) == [(edited, MILL)]


@pytest.mark.parametrize("rewrite", [MILL_REWRITTEN, MILL_RETOLD])
def test_a_rewrite_is_marked_whole_and_its_neighbours_are_not(rewrite):
    assert marked(align, lines(BREAD, rewrite, CHESS), lines(COMET, MILL, TIDES)) == [(rewrite, MILL)]


@pytest.mark.parametrize("own", [BREAD, "Beginners are taught to castle early, so that their rooks get out."])
def test_an_unrelated_paragraph_between_two_rewrites_stays_unmarked(own):
    found = marked(align, lines(MILL_REWRITTEN, own, COMET_REWRITTEN), lines(MILL, COMET))
    assert found == [(MILL_REWRITTEN, MILL), (COMET_REWRITTEN, COMET)]


def test_a_summary_is_paired_with_all_that_it_sums_up():
    summary = (
        "The old mill ground corn until the great flood, and sunlight warms the frozen nucleus of a comet. "
        "Wild yeasts work slowly in sourdough, beginners should castle early in chess, "
        "and shellfish gatherers wait for the lowest ebb of the spring tides."
    )
    source = lines(MILL, COMET, BREAD, CHESS, TIDES)
    ((ours, theirs),) = marked(align, summary, source)
    assert ours == summary
    assert len(theirs) > 0.8 * len(source)


def test_unrelated_texts_share_nothing():
    assert marked(align, lines(BREAD, MILL, CHESS), lines(COMET, TIDES)) == []


def test_chinese_with_two_characters_changed_is_one_passage():
    edited = CHINESE.replace("洪水", "大水").replace("橡木", "松木")
    draft = lines("彗星只有在接近太阳时才会出现尾巴。", edited, "国际象棋的棋盘共有六十四个格子。")
    assert marked(align, draft, CHINESE, "zh") == [(edited, CHINESE)]


@pytest.mark.parametrize(
    ("code", "before", "copied", "after"),
    [
        ("en", "He slept. ", f'"({MILL})"', ' "Why?" she asked.'),
        ("de", "Er schlief. ", f"„{MILL}“", " Dann ging er."),
        ("fr", "Il dort. ", f"« {MILL[:-1]} ! »", " Puis il part."),
        ("es", "Duerme. ", f"¿{MILL[:-1]}?", " Luego sale."),
        ("zh", "他睡了。", f"「{CHINESE}」", "「为什么」"),
    ],
)
def test_a_passage_takes_its_own_marks_and_not_its_neighbours(code, before, copied, after):
    assert marked(align, before + copied + after, copied, code) == [(copied, copied)]


def test_a_page_of_one_repeated_sentence_is_one_passage():
    page = " ".join([MILL[: MILL.index(" Its")]] * 3000)
    assert marked(align, page, page) == [(page, page)]


def test_passages_beyond_the_measuring_budget_are_still_marked(monkeypatch):
    monkeypatch.setattr(aligner, "_MOST_WORDS_MEASURED", 1)
    mill, comet = MILL.replace("tin", "steel"), COMET.replace("solar", "stellar")
    found = marked(align, lines(mill, BREAD, comet), lines(COMET, TIDES, MILL))
    assert found == [(mill, MILL), (comet, COMET)]


PIECES = [*MILL.split(". "), MILL_REWRITTEN, COMET, CHINESE, "the of and", "mill", "🌊", ""]
texts = st.lists(st.tuples(st.sampled_from(PIECES), st.sampled_from([" ", ". ", "\n", ""])), max_size=8).map(
    lambda parts: "".join(piece + joint for piece, joint in parts)
)


@settings(deadline=None)
@given(texts, texts)
def test_passages_are_in_order_and_inside_both_texts(draft, source):
    matches = align(english(draft), english(source))
    assert [match.draft[0] for match in matches] == sorted(match.draft[0] for match in matches)
    for ours, theirs in matches:
        assert 0 <= ours[0] < ours[1] <= len(draft)
        assert 0 <= theirs[0] < theirs[1] <= len(source)


def test_an_edited_copy_takes_no_word_from_the_short_sentence_before_it():
    edited = MILL.replace("tin", "steel")
    assert marked(align, f"🌊🌊 Café notes. {edited}", MILL) == [(edited, MILL)]


@pytest.mark.parametrize(
    ("old", "new"), [("old", "ancient"), ("corn", "rye"), ("old mill", "mill"), ("of every", "in every")]
)
def test_an_edit_near_the_edge_of_a_copy_does_not_cut_it_short(old, new):
    edited = MILL.replace(old, new, 1)
    assert marked(align, f"{BREAD} {edited} {CHESS}", f"{COMET} {MILL} {TIDES}") == [(edited, MILL)]
