import pytest

from tests.core.check.texts import MILL, OTTERS, PROCEDURE, RAILWAY, titles

WORDS = [f"word{letter}{other}" for letter in "bcdfg" for other in "bcdfghjk"]


def page(shared, number):
    """As long as the draft, with a word of its own after each shared one."""
    own = [f"own{number}x{at}" for at in range(len(WORDS) - len(shared))]
    return " ".join([word for pair in zip(shared, own, strict=False) for word in pair] + own[len(shared) :])


@pytest.mark.parametrize(("step", "expected"), [(1, True), (-1, False)])
def test_a_page_a_little_ahead_of_the_crowd_is_a_candidate_if_its_words_are_in_order(
    wiki_with, step, expected
):
    crowd = {f"Crowd {n}": page(WORDS[n::4][::-1], n) for n in range(4)}
    answer = wiki_with({"Ahead": page(WORDS[::3][:13][::step], 9), **crowd})(" ".join(WORDS))
    assert ("Ahead" in {decision.title for decision in answer.explanation}) == expected


def test_a_copied_sentence_is_found_though_another_page_is_far_closer_to_the_rest(wiki_with):
    sentence = OTTERS.partition(". ")[0]
    ask = wiki_with({"Mill": MILL, "Valley": f"{RAILWAY} {sentence}.", "Scanning": PROCEDURE})
    assert sorted(titles(ask(f"{MILL} {sentence}."))) == ["Mill", "Valley"]
