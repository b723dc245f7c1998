import io
from dataclasses import replace

import pytest
from rich.console import Console

from dejawiki.answer import Answer, Comparison, Coverage, Dimensions, Passage, Related, Suggestion
from dejawiki_service.terminal import show_answer, show_comparison

PASSAGE = Passage((0, 12), (40, 52), "History", "the old mill", "the new mill", ((8, 12),), ((8, 12),))
FIGURES = Dimensions(0.8, 0.6, 0.7), Coverage(0.5, 0.1)
SUGGESTION = Suggestion(1, 1, "Mills", 0.97, "light_rewrite", *FIGURES, (PASSAGE,), 3)


def shown(show, result, **console):
    output = io.StringIO()
    show(result, Console(file=output, **{"width": 100, "color_system": None, "no_color": False} | console))
    return output.getvalue()


def test_passages_stand_side_by_side_and_are_marked_without_colour():
    output = shown(show_answer, Answer(None, "checked", suggestions=(SUGGESTION,)))
    assert any("the old [mill]" in line and "the new [mill]" in line for line in output.splitlines())
    assert "Light rewrite, score 0.97" in output
    assert "Mills, History" in output


def test_a_narrow_terminal_gets_one_side_above_the_other():
    lines = shown(show_answer, Answer(None, "checked", suggestions=(SUGGESTION,)), width=40).splitlines()
    assert [line.strip("│ ") for line in lines if "[mill]" in line] == ["the old [mill]", "the new [mill]"]


def test_with_colour_the_shared_words_are_highlighted():
    answer = Answer(None, "checked", suggestions=(SUGGESTION,))
    assert "the old \x1b[1;30;43mmill\x1b[0m" in shown(show_answer, answer, color_system="standard")


def test_a_wikis_text_is_neither_markup_nor_an_escape_code():
    hostile = "[/bold]:smile:\x1b]0;x\x07\x9b2J\u202e"
    passage = replace(PASSAGE, section=hostile, draft_text=hostile, draft_shared=())
    suggestion = replace(SUGGESTION, title=hostile, passages=(passage,))
    output = shown(
        show_answer, Answer(None, "partial", hostile, (suggestion,), (Related(2, hostile),)), width=200
    )
    assert output.count("[/bold]:smile:") == 6
    assert not set(output) & set("\x1b\x07\x9b\u202e")


def test_a_terminal_that_lacks_a_letter_still_gets_the_answer(monkeypatch):
    output = io.BytesIO()
    monkeypatch.setattr("sys.stdout", io.TextIOWrapper(output, "cp1252"))
    show_answer(Answer(None, "checked", suggestions=(replace(SUGGESTION, title="Mühle 水车"),)))
    assert "Mühle ??" in output.getvalue().decode("cp1252")


@pytest.mark.parametrize(
    ("status", "message"), [("checked", "No passage was found"), ("too_short", "too little prose")]
)
def test_an_answer_without_suggestions_says_why(status, message):
    assert message in shown(show_answer, Answer(None, status))


def test_a_comparison_lists_its_measures_by_dimension():
    comparison = Comparison("checked", None, 0.1, None, *FIGURES, (), {"content": {"cosine": 0.25}})
    output = shown(show_comparison, comparison)
    assert "No reuse" in output
    assert ["Content", "cosine", "0.250"] in [line.split() for line in output.splitlines()]
