import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dejawiki.prose.edits import extract_changes
from dejawiki.prose.extract import extract_prose
from dejawiki.prose.model import Role
from dejawiki.wiki import Site
from tests.core.prose.markup import SENTENCE, assert_sound

BLOCKS = (
    "Plain @ words.<ref>Book</ref>",
    "== Part @ ==\nUnder [[it|@]].",
    "* item @\n* ''other''\ntail",
    " code @\n more",
    "<blockquote>First.\n\nSecond @.\n\nThird.</blockquote>",
    "Noted.<ref>One.\n\nTwo @.\n\nThree.</ref> Still here.",
    "<!--\n\nhidden @\n\n-->",
    "{|\n|cell\n\nmore @\n\n|-\n|last\n|}",
    f"{{{{Note|{SENTENCE}\n\n@ {SENTENCE}\n\n{SENTENCE}}}}}",
    "<pre>\n\n# root @\n\n</pre>",
    "[[File:M.jpg|thumb|one\n\ntwo @\n\nthree]]",
)


def placed(prose):
    """Each paragraph with its role and its place in the wikitext."""
    found, start = set(), 0
    for role, line in zip(prose.roles, prose.text.splitlines(), strict=True):
        found.add((line, role, prose.enclose((start, start + len(line)))))
        start += len(line) + 1
    return found


def test_only_the_changed_paragraphs_are_read():
    base = "one\n\ntwo\n\nthree\n* a\n* b\n\nfour"
    text = "one more\n\ntwo\n\nthree\n* a\n* new\n* b\n\nfour\n\nfive"
    removed, added = extract_changes(base, text, Site())
    assert (removed.text, added.text) == ("one", "one more\nnew\nfive")
    assert text[slice(*added.enclose((9, 12)))] == "new"


@pytest.mark.parametrize("text", ["two\n\none", "one\r\n\r\ntwo\r\n", "one", "one\n\ntwo\n\none"])
def test_moving_removing_or_repeating_paragraphs_adds_nothing(text):
    assert extract_changes("one\n\ntwo", text, Site())[1].text == ""


def test_a_change_inside_a_quotation_is_read_with_all_of_it():
    page = "before\n\n<blockquote>one\n\n{}\n\nthree</blockquote>\n\nafter"
    removed, added = extract_changes(page.format("two"), page.format("2"), Site())
    assert (removed.text, added.text) == ("one\ntwo\nthree", "one\n2\nthree")
    assert set(added.roles) == {Role.QUOTATION}


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(
    st.lists(st.tuples(st.sampled_from(BLOCKS), st.booleans()), max_size=8), st.sampled_from(["\n", "\r\n"])
)
def test_an_edit_reads_as_it_does_in_the_whole_page(blocks, newline):
    base = "\n\n".join(block.replace("@", "old") for block, _ in blocks)
    text = "\n\n".join(block.replace("@", "new" if edited else "old") for block, edited in blocks)
    text = text.replace("\n", newline)
    whole, (_, added) = placed(extract_prose(text, Site())), extract_changes(base, text, Site())
    assert_sound(text, added)
    assert {paragraph for paragraph in whole if "new" in paragraph[0]} <= placed(added) <= whole
