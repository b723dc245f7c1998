from statistics import correlation

import pytest
from pytest import approx

from dejawiki.text.language import language
from tests.core.measures.texts import value

# 8 words, 6 of them distinct, of 28 letters in 2 sentences; and 6 distinct words of 30 letters in 1.
DRAFT = "The mill is old. The mill, alas, burns."
SOURCE = "Water drives every wheel, night long."


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("type_token_ratio", 6 / 8),
        ("text_length", 8),
        ("length_ratio", 6 / 8),
        ("sentence_length", 4),
        ("sentence_ratio", 4 / 6),
        ("token_length", 28 / 8),
        ("token_ratio", (28 / 8) / (30 / 6)),
        ("punctuation_frequencies", (2 + 2) / (8 * 2) ** 0.5),
    ],
)
def test_a_style_measure_gives_the_worked_value(name, expected):
    assert value(name, DRAFT, SOURCE) == approx(expected)


def test_the_sequential_ratio_starts_anew_at_saturation():
    # "a b a" ends at 2/3, "c c" at 1/2, and "d e f d" has fallen 0.25 of the 0.28 that would end it.
    draft, source = "a b a c c d e f d", "a a b b"
    assert value("sequential_type_token_ratio", draft, source) == approx((4 / 2) / (9 / (2 + 0.25 / 0.28)))


def test_english_function_words_are_correlated_over_the_list_of_seventy():
    draft, source = "the mill of the town and the weir", "the end of a mill of a town"
    absent = [0] * 66
    expected = correlation([3, 1, 1, 0, *absent], [1, 2, 0, 2, *absent])
    assert value("function_word_frequencies", draft, source) == approx(expected)


def test_another_languages_function_words_are_its_stop_words():
    absent = [0] * (len(language("de").stop_words) - 3)
    expected = correlation([2, 1, 0, *absent], [1, 0, 1, *absent])
    draft, source = "der Müller und der Bäcker", "der Müller im Tal"
    assert value("function_word_frequencies", draft, source, code="de") == approx(expected)
