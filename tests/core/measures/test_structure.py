from itertools import combinations, permutations
from statistics import correlation

import pytest
from pytest import approx

from tests.core.measures.texts import value

DRAFT = "alpha beta gamma filler delta epsilon alpha"
SOURCE = "beta alpha other words gamma epsilon pad delta"
PLACES = [(0, 1), (1, 0), (2, 4), (4, 7), (5, 5)]


def test_stop_word_ngrams_outlast_a_change_of_every_content_word():
    draft, source = "the miller of the valley and his wife", "the baker of the town with his daughter"
    # "the of" and "of the" are shared; "the and" and "and his" are not.
    assert value("stopword_2gram_containment", draft, source) == approx(2 / 4)


def test_stop_words_are_the_languages_own():
    draft, source = "der Müller und die Mühle", "der Bäcker und die Torte"
    assert value("stopword_3gram_containment", draft, source, code="de") == 1


@pytest.mark.usefixtures("nltk_data")
def test_part_of_speech_ngrams_outlast_a_change_of_every_word():
    # DT JJ NN VBD DT NN, and DT NN VBD IN DT NN: 5 and 4 distinct bigrams, with DT NN and NN VBD in both.
    draft, source = "The old miller sold the wheel.", "A man walked into a house."
    assert value("pos_2gram_containment", draft, source) == approx(2 / 5)
    assert value("pos_2gram_jaccard", draft, source) == approx(2 / 7)


def test_word_pair_order_correlates_which_word_comes_first():
    before = [(a < c, b < d) for (a, b), (c, d) in permutations(PLACES, 2)]
    assert value("word_pair_order", DRAFT, SOURCE) == approx(correlation(*zip(*before, strict=True)))
    assert value("word_pair_order", "one two three", "three two one") == -1


def test_word_pair_distance_correlates_the_words_between():
    between = [(abs(a - c) - 1, abs(b - d) - 1) for (a, b), (c, d) in combinations(PLACES, 2)]
    assert value("word_pair_distance", DRAFT, SOURCE) == approx(correlation(*zip(*between, strict=True)))
