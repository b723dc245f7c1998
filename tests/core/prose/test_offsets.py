import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dejawiki.prose.extract import extract_prose
from dejawiki.prose.model import Prose
from dejawiki.wiki import Site
from tests.core.prose.markup import FRAGMENTS, SENTENCE, assert_sound


@settings(max_examples=400, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(FRAGMENTS) | st.text(max_size=3), min_size=10, max_size=70).map("".join))
def test_every_character_of_any_wikitext_is_traced_to_its_offset(wikitext):
    assert_sound(wikitext, extract_prose(wikitext, Site()))


def test_offsets_count_code_points():
    prose = extract_prose("🌊🌊 Café [[mill|wheel]]", Site())
    assert prose.locate((8, 13)) == (15, 20)


@pytest.mark.parametrize(
    ("wikitext", "words", "enclosed"),
    [
        ("a [[mill|old mill]] stood [[here]] b", "mill stood here", "[[mill|old mill]] stood [[here]]"),
        (
            "'''[[Mill]]''' stood by a caf&eacute; b",
            "Mill stood by a café",
            "'''[[Mill]]''' stood by a caf&eacute;",
        ),
        ("a ''very old'' mill <b>stood here</b>", "old mill stood", "''very old'' mill <b>stood here</b>"),
        ("a [http://x.org old mill] stood b", "mill stood", "[http://x.org old mill] stood"),
        ("a\n\nIt stood.<ref>A</ref> {{sfn|B}} \r\n\r\nb", "It stood", "It stood.<ref>A</ref> {{sfn|B}}"),
        ('a "It stood."<ref>A</ref> It fell.', "It stood", '"It stood."<ref>A</ref>'),
        ("* « It stood » !<ref>A</ref>", "It stood", "« It stood » !<ref>A</ref>"),
        ("''one two three four''", "two three", "two three"),
        (f"{{{{Note|{SENTENCE}.}}}} b", SENTENCE, f"{SENTENCE}."),
        (f"a b {{{{Note|{SENTENCE}|x}}}} c", "b\nthe wheel", f"b {{{{Note|{SENTENCE}|x}}}}"),
    ],
)
def test_a_passage_of_a_stored_page_widens_to_whole_markup(wikitext, words, enclosed):
    prose = Prose.unpack(extract_prose(wikitext, Site()).pack())
    start = prose.text.index(words)
    assert wikitext[slice(*prose.enclose((start, start + len(words))))] == enclosed
