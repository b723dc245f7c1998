import pytest

from dejawiki.check import check
from dejawiki.entries import entry_for
from dejawiki.prose.lines import redirect_target
from dejawiki.request import Policy, Request
from dejawiki.wiki import Page, Revision, Site
from dejawiki_search.embedded import EmbeddedIndex

SITE = Site("en", (("Talk", 1), ("Help", 12)))


@pytest.fixture
def wiki_with(tmp_path):
    """Indexes pages, numbered from 1, and returns a function that checks a draft against them."""

    def build(pages, timestamp="2020-01-01T00:00:00Z", site=SITE):
        index = EmbeddedIndex(tmp_path)
        index.set_site(site)
        for number, (title, text) in enumerate(pages.items(), 1):
            namespace = dict(site.namespaces).get(title.partition(":")[0], 0)
            page = Page(number, 100 + number, title, namespace, timestamp, redirect_target(text))
            index.write([entry_for(Revision(page, text), site, 1)])

        def ask(text, title="Draft", base="", **policy):
            return check(Request(text, None, title, base, Policy(**policy), explain=True), index)

        return ask

    return build
