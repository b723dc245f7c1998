import pytest

from dejawiki.answer import Passage
from dejawiki.situations.disagreements import disagreements_in
from dejawiki.situations.report import Disagreement

SENTENCE = "Nobody doubts that the ledger gives {} for the old mill by the ford."


def between(draft, source):
    return disagreements_in([Passage((0, 1), (0, 1), "", draft, source, (), ())])


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ("1854", "1845"),
        ("3 May 1854", "3 June 1854"),
        ("May 3, 1854", "4 May 1854"),
        ("1,200", "12,000"),
        ("2.5", "5.2"),
        ("3.4.1", "3.4.2"),
        ("three", "four"),
        ("12. März 1901", "12. Mai 1901"),
        ("1854-05-03", "1854-03-05"),
    ],
)
def test_figures_that_differ_are_shown_with_their_surroundings(ours, theirs):
    shown = (f"the ledger gives {figure} for the old" for figure in (ours, theirs))
    assert between(SENTENCE.format(ours), SENTENCE.format(theirs)) == (Disagreement(*shown),)


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ("3 May 1854", "May 3rd, 1854"),
        ("3 May 1854", "1854-05-03"),
        ("May 1854", "3 May 1854"),
        ("1,200", "1200"),
        ("1 200", "1.200"),
        ("2,5", "2.5"),
        ("twelve", "12"),
        ("1854", "no year"),
    ],
)
def test_one_figure_written_in_two_ways_is_no_disagreement(ours, theirs):
    assert between(SENTENCE.format(ours), SENTENCE.format(theirs)) == ()


def test_figures_in_different_sentences_are_not_compared():
    assert between("It ground corn until 1910, then closed.", "About 40 people worked there.") == ()


def test_figures_are_found_in_a_script_without_spaces():
    [found] = between("这座磨坊建于1854年，位于河边。", "这座磨坊建于1845年，位于河边。")
    assert ("1854" in found.draft, "1845" in found.source) == (True, True)
