import pytest

from benchmarks.languages.wikis import filled
from dejawiki.wiki import Site
from dejawiki_search.embedded import EmbeddedIndex
from dejawiki_search.server import Connection, ServerIndex


@pytest.fixture
def index_of(tmp_path):
    """`index_of({title: wikitext}, language)`, in the folder `tmp_path / "data"`."""
    return lambda pages, language="en": filled(EmbeddedIndex(tmp_path / "data"), pages, Site(language))


@pytest.fixture(params=["embedded", "server"])
def either_index_of(request, index_of, index_name):
    if request.param == "embedded":
        return index_of
    url = request.getfixturevalue("opensearch").url
    return lambda pages, language="en": filled(
        ServerIndex(Connection(url, index_name)), pages, Site(language)
    )


@pytest.fixture(autouse=True)
def own_folders(tmp_path, monkeypatch):
    monkeypatch.setenv("DEJAWIKI_TABLES", str(tmp_path / "tables"))
    monkeypatch.setenv("DEJAWIKI_DATA", str(tmp_path / "data"))
