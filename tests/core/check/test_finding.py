import pytest

from dejawiki.limits import LONGEST_TITLE, MOST_CHARACTERS
from dejawiki.refit import Refit
from tests.core.check.texts import (
    BEES,
    MILL,
    MILL_OTHERWISE,
    MILL_REWRITTEN,
    OTTERS,
    PROCEDURE,
    RAILWAY,
    outcomes,
    titles,
)

MILLS = f"{OTTERS}\n\n== History ==\n{MILL}\n\n== Today ==\n{RAILWAY}"


def marked(text, suggestion, side):
    return [text[slice(*getattr(passage, side))] for passage in suggestion.passages]


def test_a_copy_is_marked_exactly_in_both_wikitexts(wiki_with):
    draft = f"🌊🌊 Café. {BEES}\n\n{MILL}"
    answer = wiki_with({"Mills": MILLS, "Scanning": PROCEDURE})(draft)
    (suggestion,) = answer.suggestions
    assert (suggestion.page_id, suggestion.revision_id, suggestion.kind) == (1, 101, "copy")
    assert marked(draft, suggestion, "draft") == marked(MILLS, suggestion, "source") == [MILL]
    assert suggestion.passages[0].section == "History"
    assert suggestion.coverage.source == pytest.approx(len(MILL) / len(OTTERS + MILL + RAILWAY), abs=0.01)
    assert suggestion.score > 0.9


def test_a_rewrite_is_found_with_its_shared_words_marked(wiki_with):
    (suggestion,) = wiki_with({"Mills": MILLS})(MILL_REWRITTEN).suggestions
    (passage,) = suggestion.passages
    shared = [passage.draft_text[start:end] for start, end in passage.draft_shared]
    assert suggestion.kind == "heavy_rewrite"
    assert "a shallow ford" in shared
    assert not any("supply" in words for words in shared)


def test_two_sentences_inside_a_new_paragraph_are_marked_alone(wiki_with):
    draft = f"{BEES} {MILL} {PROCEDURE}"
    (suggestion,) = wiki_with({"Mills": MILLS})(draft).suggestions
    assert marked(draft, suggestion, "draft") == [MILL]


def test_passages_in_swapped_order_are_both_shown_whole(wiki_with):
    draft = f"{RAILWAY}\n\n{OTTERS}"
    (suggestion,) = wiki_with({"Mills": MILLS})(draft).suggestions
    assert marked(draft, suggestion, "draft") == marked(MILLS, suggestion, "source") == [RAILWAY, OTTERS]


def test_every_page_that_holds_the_passage_is_suggested(wiki_with):
    ask = wiki_with({"Mills": MILLS, "Fords": f"{BEES}\n\n{MILL}", "Scanning": PROCEDURE})
    assert sorted(titles(ask(MILL))) == ["Fords", "Mills"]


def test_a_procedure_in_a_template_matches_the_same_words_standing_bare(wiki_with):
    assert titles(wiki_with({"Scanning": f"{{{{Note|{PROCEDURE}}}}}"})(PROCEDURE)) == ["Scanning"]


def test_italics_left_open_do_not_hide_a_copy_in_the_next_section(wiki_with):
    (suggestion,) = wiki_with({"Mills": f"''{MILLS}"})(f"''{BEES}\n\n== Next ==\n{MILL}").suggestions
    assert [passage.section for passage in suggestion.passages] == ["History"]


def test_new_text_on_the_same_subject_is_no_reuse(wiki_with):
    answer = wiki_with({"Mills": MILLS})(MILL_OTHERWISE)
    assert (answer.status, answer.suggestions) == ("checked", ())


@pytest.mark.parametrize("title", ["Old mill", "old_mill"])
def test_a_page_is_never_its_own_source(wiki_with, title):
    answer = wiki_with({"Old mill": MILLS})(MILL, title)
    assert (answer.suggestions, answer.candidates) == ((), ())


def test_titles_that_differ_in_case_are_two_pages_where_the_wiki_has_both(wiki_with):
    assert titles(wiki_with({"Mill": MILLS, "mill": MILL})(MILL, "mill")) == ["Mill"]


@pytest.mark.parametrize(
    "edited",
    [
        f"{MILL}\n\n{BEES}\n\n{PROCEDURE}",
        f"{PROCEDURE}\n\n{BEES}\n\n{MILL}",
        f"{MILL.replace('shallow', 'wide')} {PROCEDURE}\n\n{BEES}",
    ],
    ids=["added to", "reordered", "touched up"],
)
def test_a_copy_that_was_there_before_the_edit_is_not_reported(wiki_with, edited):
    answer = wiki_with({"Mills": MILLS})(edited, base=f"{MILL}\n\n{BEES}")
    assert (answer.status, answer.suggestions) == ("checked", ())


def test_of_two_copies_only_the_added_one_is_marked(wiki_with):
    draft = f"{OTTERS} {MILL}"
    (suggestion,) = wiki_with({"Mills": MILLS})(draft, base=OTTERS).suggestions
    assert marked(draft, suggestion, "draft") == [MILL]


@pytest.mark.parametrize("text", ["Blue door", "Red kite", "{{Stub}}", ""])
def test_a_page_of_a_few_words_is_too_short_and_matches_nothing(wiki_with, text):
    answer = wiki_with({"Door": "Blue door", "Kite": "Red kite", "Stub": "{{Stub}}"})(text)
    assert (answer.status, answer.suggestions, outcomes(answer)) == ("too_short", (), {"too_short"})


def test_a_limit_makes_the_answer_partial_and_the_copy_is_still_found(wiki_with):
    answer = wiki_with({"Mills": MILLS})(f"{MILL}\n\n" + "{{a|" * 16_000)
    assert (answer.status, titles(answer)) == ("partial", ["Mills"])
    assert answer.reason


def test_a_text_past_the_size_limit_is_refused(wiki_with):
    answer = wiki_with({})("a" * (MOST_CHARACTERS + 1))
    assert answer.status == "failed"
    assert f"{MOST_CHARACTERS:,}" in answer.reason


def test_a_hidden_page_leaves_no_trace_in_the_answer(wiki_with):
    answer = wiki_with({"Secret mills": MILLS})(MILL, "Secret mill", excluded_pages=(1,))
    assert (answer.suggestions, answer.related, answer.candidates) == ((), (), ())


def test_the_policy_sets_the_shortest_passage_and_the_threshold(wiki_with):
    ask = wiki_with({"Mills": MILLS})
    assert outcomes(ask(f"{MILL}\n\n{BEES}", min_words=60)) == {"short_passage"}
    doubting = Refit("1", {"bias": -20.0})
    assert outcomes(ask(MILL, model=doubting)) == {"below_threshold"}
    assert [s.score for s in ask(MILL, model=doubting, threshold=0).suggestions] == [0]


def test_a_new_title_brings_up_like_titles_and_the_targets_of_like_redirects(wiki_with):
    ask = wiki_with(
        {"Mills": MILLS, "The Old Mill": "#REDIRECT [[Mills]]", "Old mills (band)": BEES, "Old town": BEES}
    )
    assert sorted(page.title for page in ask("", "Old Mill").related) == ["Mills", "Old mills (band)"]


def test_another_year_is_no_like_title(wiki_with):
    assert (
        wiki_with({"Lenn valley summer regatta 2019": BEES})("", "Lenn valley summer regatta 2020").related
        == ()
    )


def test_a_page_whose_subject_the_draft_keeps_naming_is_related(wiki_with):
    draft = f"{MILL_OTHERWISE} The mill and its oak wheel stand by the ford in the valley."
    answer = wiki_with({"Mill": MILL, "Bees": BEES})(draft)
    assert (titles(answer), [page.title for page in answer.related]) == ([], ["Mill"])


def test_a_title_that_no_page_can_have_is_refused(wiki_with):
    answer = wiki_with({"Mills": MILLS})(MILL, title="a" * (LONGEST_TITLE + 1))
    assert answer.status == "failed"
    assert "title" in answer.reason
