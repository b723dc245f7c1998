from pytest import approx

from tests.core.measures.texts import value

SOURCE = "Millers grind corn daily. Rivers flood the meadows. Brewers came later."
# One sentence copied, one with a word changed and another added, and one new.
DRAFT = "Millers grind corn daily. Rivers often flood the fields. Quarks carry colour."


def test_a_sentence_is_looked_for_in_one_sentence_of_the_source():
    draft, source = "Millers grind corn daily. Rivers flood.", "Millers sell corn. Rivers grind stones."
    assert value("sentence_containment", draft, source) == approx((2 + 1) / (4 + 2))


def test_only_a_whole_sentence_is_verbatim():
    assert value("verbatim_sentences", DRAFT, SOURCE) == approx(4 / 12)


def test_new_sentences_do_not_lower_the_fidelity_of_reused_ones():
    assert value("sentence_fidelity", DRAFT, SOURCE) == approx((4 * 1 + 5 * (2 * 3 / 9)) / (4 + 5))


def test_long_tiles_are_a_share_of_the_tiled_words_alone():
    draft, source = "a b c d e f g h i j 1 2 3 x y", "x y a b c d e f g h i j"
    assert value("long_tile_share", draft, source) == approx(10 / 12)
