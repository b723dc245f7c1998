from difflib import SequenceMatcher

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from dejawiki.measures.tiling import match_lengths, tiled_length
from tests.core.measures.texts import value

strings = st.text("abc", max_size=24)


@pytest.mark.parametrize(
    ("name", "draft", "source", "expected"),
    [
        # " mill" of 12 and 10 characters; case and punctuation do not count.
        ("longest_common_substring", "The old MILL!", "water-mill", 2 * 5 / 22),
        # The example of Cormen et al., whose answer is BCBA.
        ("longest_common_subsequence", "ABCBDAB", "BDCABA", 2 * 4 / 13),
        ("word_subsequence", "red mills stand by rivers", "the mill by a red river", 3 / 5),
        ("levenshtein", "kitten", "sitting", 1 - 3 / 7),
        # Winkler's examples.
        ("jaro", "MARTHA", "MARHTA", 0.944),
        ("jaro_winkler", "MARTHA", "MARHTA", 0.961),
        ("jaro_winkler", "DIXON", "DICKSONX", 0.813),
        ("monge_elkan", "Martha Dixon Dixon mill", "mill Dicksonx Marhta", (0.961 + 2 * 0.813 + 1) / 4),
        ("greedy_string_tiling_3", "a b c d x e f g y h i", "e f g h i a b c d", 7 / 11),
        ("greedy_string_tiling_2", "a b c d x e f g y h i", "e f g h i a b c d", 9 / 11),
        # The source's one run makes one tile, however often the draft repeats it.
        ("greedy_string_tiling_3", "a b c a b c", "a b c", 3 / 6),
    ],
)
def test_a_string_measure_gives_the_worked_value(name, draft, source, expected):
    assert value(name, draft, source) == approx(expected, abs=5e-4)


@settings(deadline=None)
@given(strings, strings)
def test_the_longest_match_is_difflibs(a, b):
    expected = SequenceMatcher(None, a, b, autojunk=False).find_longest_match().size
    assert max(match_lengths(a, b), default=0) == expected


@settings(deadline=None, max_examples=300)
@given(strings, strings, st.integers(1, 4))
def test_tiling_covers_what_taking_the_longest_match_again_and_again_does(a, b, shortest):
    left, right, covered = list(a), list(b), 0
    while (match := SequenceMatcher(None, left, right, autojunk=False).find_longest_match()).size >= shortest:
        left[match.a : match.a + match.size] = "<" * match.size
        right[match.b : match.b + match.size] = ">" * match.size
        covered += match.size
    assert tiled_length(a, b, shortest) == covered
