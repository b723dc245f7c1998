import pytest

from benchmarks.languages.wikis import filled
from dejawiki.check import check
from dejawiki.request import Policy, Request
from dejawiki.wiki import Site
from dejawiki_search.embedded import EmbeddedIndex

SITE = Site("en", (("Talk", 1), ("Help", 12)))


@pytest.fixture
def wiki_with(tmp_path):
    """Indexes pages, numbered from 1, and returns a function that checks a draft against them."""

    def build(pages, timestamp="2020-01-01T00:00:00Z", site=SITE):
        index = filled(EmbeddedIndex(tmp_path), pages, site, timestamp)

        def ask(text, title="Draft", base="", **policy):
            return check(Request(text, None, title, base, Policy(**policy), explain=True), index)

        return ask

    return build
