import subprocess
import sys

import pytest

from dejawiki.limits import MOST_CHARACTERS
from dejawiki.prose import limits
from dejawiki.prose.extract import extract_prose
from dejawiki.wiki import Site
from tests.core.prose.markup import SENTENCE

CAPPED = """
import resource, sys
from dejawiki.prose.extract import extract_prose
from dejawiki.wiki import Site
resource.setrlimit(resource.RLIMIT_DATA, (1 << 30, 1 << 30))
resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
for flood in sys.argv[1:]:
    for around in "{}", "{{{{a|{}}}}}":
        wikitext = around.format(flood * (256 * 1024 // len(flood)))
        print(extract_prose(wikitext + "\\n\\nThe end.", Site()).text[-8:])
"""
FLOODS = ("{{a|", "{{{a|", "[[a|", "[http://", "<ref>", "<div>", "<b ", "<!--", "<nowiki>", "\n{|", "=a", "a")


@pytest.mark.parametrize(
    ("tangle", "limit"),
    [
        pytest.param("{{a|" * 16384, limits.TOO_MANY_UNCLOSED, id="unclosed templates"),
        pytest.param("{{" * 32768, limits.TOO_MANY_UNCLOSED, id="bare braces"),
        pytest.param("[[a|[[b]] {{c|" * 200, limits.TOO_MANY_UNCLOSED, id="unclosed links"),
        pytest.param("{{a|" * 31 + SENTENCE + "}}" * 31, limits.TOO_DEEP, id="nesting"),
        pytest.param("{{a" + "|b" * 20_001 + "}}", limits.TOO_MANY_PARAMETERS, id="parameters"),
        pytest.param("a" * 2001, limits.ENDLESS_WORD, id="word"),
        pytest.param("水" * 100_000, limits.ENDLESS_WORD, id="unspaced word"),
    ],
)
def test_a_limit_is_named_and_the_rest_of_the_page_is_read(tangle, limit):
    prose = extract_prose(f"Before.\n\n{tangle}\n\nAfter.", Site())
    assert (prose.limit, prose.text) == (limit, "Before.\nAfter.")


@pytest.mark.parametrize(
    "wikitext",
    [
        pytest.param("{{a|" * 30 + SENTENCE + "}}" * 30, id="nesting"),
        pytest.param("{{a|" * 100 + f"\n\n{SENTENCE}", id="unclosed"),
        pytest.param("{{a" + "|b" * 19_999 + f"|{SENTENCE}}}}}", id="parameters"),
        pytest.param("a" * 2000 + f"\n\n{SENTENCE}", id="word"),
        pytest.param("{|\n" + "|-\n|a||b\n" * 30_000 + f"|{SENTENCE}\n|}}", id="table"),
        pytest.param(f"{SENTENCE}\n\n" * 27_500, id="two megabytes"),
    ],
)
def test_what_lies_within_the_limits_is_read(wikitext):
    prose = extract_prose(wikitext, Site())
    assert (prose.limit, prose.text.splitlines()[-1]) == (None, SENTENCE)


def test_a_text_that_no_wiki_would_take_is_refused():
    prose = extract_prose("a " * MOST_CHARACTERS, Site())
    assert prose.text == ""
    assert f"{MOST_CHARACTERS:,}" in prose.limit


def test_floods_that_hang_or_crash_the_tokenizer_end_under_a_cap_on_memory_and_time():
    run = subprocess.run([sys.executable, "-c", CAPPED, *FLOODS], capture_output=True, text=True, check=True)
    assert run.stdout.splitlines() == ["The end."] * 2 * len(FLOODS)
