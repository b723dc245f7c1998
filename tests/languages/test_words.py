import regex
from hypothesis import given
from hypothesis import strategies as st

from dejawiki.text.words import placed_words, words_of

WORD = regex.compile(r"[\p{L}\p{N}][\p{L}\p{N}\p{M}\p{Cf}]*")
# Latin, Greek, Cyrillic, Hebrew, Arabic and Devanagari, with accents, joiners, marks and half an emoji.
SPACED = st.characters(max_codepoint=0x97F) | st.sampled_from("aB7 _-\n\u0301\u00ad\u200d—“🌊\ud83c")
ARROWS = "".join(map(chr, range(0x2190, 0x21D0)))


@given(st.text(SPACED), st.sampled_from(["", ARROWS]))
def test_a_word_is_a_run_of_letters_and_digits_with_what_is_attached_to_them(text, marks):
    text = f"{text}{marks}{text}"
    words, starts, ends = placed_words(text)
    assert list(zip(starts, ends, strict=True)) == [word.span() for word in WORD.finditer(text)]
    assert words == words_of(text) == WORD.findall(text)


@given(
    st.lists(st.sampled_from(["北京大学的学生", "か\u3099っこうへ", "ﾞ北", "ภาษาไทยง่าย", "mill", "1842年"]))
)
def test_a_run_without_spaces_is_cut_the_same_whatever_stands_beside_it(runs):
    assert words_of("，".join(runs)) == [*words_of(run) for run in runs]


def test_a_heap_of_accents_stays_on_its_letter():
    heaped = "北" + "\u0301\u0316" * 1_000_000
    assert words_of(f"{heaped}，mill") == [heaped, "mill"]
