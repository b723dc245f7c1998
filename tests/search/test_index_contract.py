"""What `PassageIndex` promises, held against every implementation."""

import random
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from threading import Event

import pytest

from dejawiki.errors import InputError
from dejawiki.index import FORMAT, Entry, Exclusions, Head, Hit, Source, Totals, dump_version, row_version
from dejawiki.prose.model import Prose
from dejawiki.wiki import Site
from dejawiki_search.embedded import EmbeddedIndex
from dejawiki_search.server import Connection, ServerIndex
from tests.search.entries import SITE, entry, found, pages_found
from tests.servers.process import wait_for


@pytest.fixture(params=["embedded", "server", "sharded"])
def open_index(request, tmp_path, index_name):
    """Each call gives another handle on the same index, as another process would have."""
    if request.param == "embedded":
        return lambda: EmbeddedIndex(tmp_path / "index")
    url = request.getfixturevalue("opensearch").url
    return lambda: ServerIndex(Connection(url, index_name, shards=2 if request.param == "sharded" else 1))


@pytest.fixture
def index(open_index):
    index = open_index()
    index.set_site(SITE)
    return index


def test_an_index_that_does_not_exist_reads_as_empty_and_takes_no_write(open_index):
    index = open_index()
    with pytest.raises(InputError, match="no index"):
        index.write([entry(1, 1, "mill")])
    assert index.site() is None
    assert index.totals() == Totals(0, 0)
    assert index.heads([1]) == index.sources([1]) == index.titled(["Page 1"]) == {}
    assert list(index.scan()) == found(index, "mill") == index.search_titles(["page"], 5, Exclusions()) == []
    assert index.frequencies(["mill"]) == {"mill": 0}


def test_the_site_is_kept_and_can_change_without_losing_pages(index, open_index):
    assert index.frequencies(["mill"]) == {"mill": 0}
    index.write([entry(1, 1, "mill")])
    assert open_index().site() == SITE
    index.set_site(Site("fr"))
    assert index.site() == open_index().site() == Site("fr")
    assert found(index, "mill") == ["mill"]


def test_processes_that_start_together_create_one_index(open_index):
    def start(page_id):
        index = open_index()
        index.set_site(SITE)
        return index.write([entry(page_id, 1, "mill")])

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(start, [1, 2, 3, 4])) == [1] * 4
    assert pages_found(open_index(), "mill") == [1, 2, 3, 4]


def test_what_was_written_is_read_back_at_once_through_another_handle(index, open_index):
    other = open_index()
    assert found(other, "水车") == []
    mill = entry(7, row_version(3), "mühle wheel", "水车 🌊 river", title='Mühle "am" Fluss/de')
    assert index.write([mill]) == 1
    assert other.heads([7, 8]) == dict(other.scan()) == {7: Head(mill.version, mill.page)}
    assert other.sources([7, 8]) == {7: Source(mill.page, Prose.unpack(mill.prose))}
    assert other.search([["水车"], ["absent"], []], 5, Exclusions()) == [
        [Hit(7, (10, 19), "水车 🌊 river")],
        [],
        [],
    ]
    assert other.titled([mill.page.title, "Mühle"]) == {mill.page.title: mill.page}
    assert index.totals() == Totals(1, 2)


def test_asking_for_nothing_gives_nothing(index):
    assert index.write([]) == 0
    assert index.heads([]) == index.sources([]) == index.titled([]) == index.frequencies([]) == {}
    assert index.search([], 5, Exclusions()) == index.search_titles([], 5, Exclusions()) == []


def test_rare_terms_and_more_terms_rank_first(index):
    index.write(entry(page, 1, f"river town{page}") for page in range(1, 20))
    index.write([entry(20, 1, "weir bank"), entry(21, 1, "weir river")])
    assert found(index, "river", "weir", limit=2) == ["weir river", "weir bank"]


def test_terms_are_matched_exactly_and_never_read_as_syntax(index):
    odd = ["c++", "a:b", "mill*", '"quoted"', "OR", "Mill", "back\\slash", "3.14", "{}"]
    index.write([entry(1, 1, *odd, "mill")])
    assert [found(index, term) for term in odd] == [[term] for term in odd]
    assert index.frequencies(odd) == dict.fromkeys(odd, 1)


def test_huge_questions_are_answered(index):
    endless = "x" * 400_000
    index.write([entry(1, 1, "mill", f"weir {endless}")])
    many = ["mill", endless, *(f"absent{number}" for number in range(6000))]
    assert found(index, *many)[0] == "mill"
    assert index.frequencies(many)["mill"] == 1
    assert pages_found(index, "weir", pages=range(2, 70_000)) == [1]
    assert [len(hits) for hits in index.search([["mill"], ["absent"]] * 150, 5, Exclusions())] == [1, 0] * 150


def test_exclusions_apply_before_the_limit(index):
    index.write(
        [
            entry(1, 1, "mill mill", title="Mill"),
            entry(2, 1, "mill mill", title="Talk:Mill Mill", namespace=1),
            entry(3, 1, "mill mill", title="User:Mill Mill", namespace=2),
            entry(4, 1, "mill mill", title="Mill Mill"),
            entry(5, 1, "mill by the old stone bridge", title="The last mill of the valley"),
        ]
    )
    without = {"pages": [1], "talk": True, "namespaces": [2], "titles": ["Mill Mill"]}
    assert pages_found(index, "mill", limit=1, **without) == [5]
    assert [page.page_id for page in index.search_titles(["mill"], 1, Exclusions(**without))] == [5]
    assert pages_found(index, "mill", talk=True) == [1, 3, 4, 5]


def test_many_pages_can_be_left_out(index):
    index.write(entry(page_id, 1, "mill") for page_id in range(1, 31))
    assert pages_found(index, "mill", pages=range(2, 30)) == [1, 30]


def test_redirects_are_found_by_their_titles(index):
    redirect = entry(2, 1, title="Water mill", redirect="Old Mill")
    index.write([entry(1, 1, "wheel", title="Old Mill"), redirect, entry(3, 1, "mill", title="Weir")])
    assert index.search_titles(["water", "mill"], 5, Exclusions()) == [redirect.page]
    titles = [page.title for page in index.search_titles(["water", "mill", "old"], 5, Exclusions())]
    assert sorted(titles) == ["Old Mill", "Water mill"]
    assert index.titled(["Water mill"]) == {"Water mill": redirect.page}
    assert index.totals() == Totals(3, 2)


def test_a_shorter_moved_version_leaves_nothing_of_the_longer(index):
    index.write([entry(1, 1, *["old"] * 40, title="Before")])
    index.write([entry(1, 2, "new", title="After")])
    assert found(index, "old", "new") == found(index, "new", titles=["Before"]) == ["new"]
    assert list(index.titled(["Before", "After"])) == ["After"]
    assert index.totals() == Totals(1, 1)


def test_a_lower_version_is_refused_and_an_equal_one_replaces(index):
    index.write([entry(1, row_version(1), "live")])
    assert index.write([entry(1, dump_version(999_999), "dump", "dump")]) == 0
    assert found(index, "live", "dump") == ["live"]
    assert index.write([entry(1, row_version(1), "again")]) == 1
    assert found(index, "live", "again") == ["again"]


def test_one_write_may_hold_a_page_several_times(index):
    assert index.write([entry(1, 2, "two", "two"), entry(1, 3, "three"), entry(1, 1, "one", "one")]) == 2
    assert found(index, "one", "two", "three") == ["three"]


def test_a_tombstone_hides_the_page_until_a_newer_version_restores_it(index):
    index.write([entry(1, 1, "mill", "weir"), Entry(1, 3), Entry(2, 3)])
    assert index.write([entry(1, 2, "mill"), entry(2, 2, "mill")]) == 0
    assert index.heads([1, 2]) == dict(index.scan()) == {1: Head(3, None), 2: Head(3, None)}
    assert found(index, "mill", "weir") == index.search_titles(["page"], 5, Exclusions()) == []
    assert index.sources([1]) == index.titled(["Page 1"]) == {}
    assert index.totals() == Totals(0, 0)
    index.write([entry(1, 4, "mill")])
    assert found(index, "mill", "weir") == ["mill"]


def test_frequencies_count_blocks_and_see_a_new_term_at_once(index, open_index):
    index.write(entry(page, 1, "river river", f"town{page}") for page in range(1, 101))
    assert index.frequencies(["river", "town7", "weir"]) == {"river": 100, "town7": 1, "weir": 0}
    open_index().write([entry(101, 1, "weir")])
    assert index.frequencies(["weir"]) == {"weir": 1}


def test_totals_and_frequencies_follow_another_process(index, open_index):
    index.write([entry(1, 1, "river")])
    assert index.frequencies(["river"]) == {"river": 1}
    open_index().write([entry(2, 1, "river"), entry(3, 1, "river")])
    wait_for(lambda: index.totals() == Totals(3, 3))
    assert index.frequencies(["river"]) == {"river": 3}


def test_a_long_stream_is_stored_and_scanned_whole(index):
    pages = range(1, 5200)
    assert index.write(replace(entry(page, 1), title_terms="") for page in pages) == len(pages)
    assert sorted(page_id for page_id, _ in index.scan()) == sorted(index.heads(pages)) == list(pages)


def test_what_was_read_before_the_input_broke_is_kept(index):
    def cut_off():
        yield entry(1, 1, "mill")
        raise InputError("The dump ends too soon.")

    with pytest.raises(InputError, match="ends too soon"):
        index.write(cut_off())
    assert found(index, "mill") == ["mill"]


def test_concurrent_repeated_and_reordered_writes_end_in_the_newest_version(index, open_index):
    chance = random.Random(4)
    versions = [
        [entry(page, version, *[f"mill v{version}"] * chance.randrange(12)) for page in range(1, 26)]
        for version in range(1, 7)
    ]
    writes = chance.sample(versions * 2, 12)
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda entries: open_index().write(entries), writes))
    newest = versions[-1]
    assert found(index, "mill", limit=1000) == ["mill v6"] * sum(len(one.blocks) for one in newest)
    assert {page: source.page for page, source in index.sources(range(1, 26)).items()} == {
        one.page_id: one.page for one in newest
    }


def test_a_rebuild_answers_from_the_old_index_until_it_is_done(index, open_index):
    other = open_index()
    index.write([entry(1, 9, "mill old"), entry(2, 9, "mill gone")])
    with index.rebuild(Site("fr")) as fresh:
        fresh.write([entry(1, 1, "mill new")])
        assert (fresh.site(), found(fresh, "mill")) == (Site("fr"), ["mill new"])
        assert (other.site(), pages_found(other, "mill")) == (SITE, [1, 2])
    assert found(index, "mill") == found(other, "mill") == ["mill new"]
    assert index.site() == Site("fr")
    assert other.write([entry(1, 2, "mill newer")]) == 1


def test_no_search_fails_while_rebuilds_take_over(index, open_index):
    index.write([entry(1, 1, "mill")])
    done = Event()

    def keep_searching(reader):
        answers = set()
        while not done.is_set():
            answers.add((*found(reader, "mill"), *reader.sources([1]), reader.frequencies(["weir"])["weir"]))
        return answers

    with ThreadPoolExecutor(1) as pool:
        searching = pool.submit(keep_searching, open_index())
        try:
            for _ in range(3):
                with index.rebuild(SITE) as fresh:
                    fresh.write([entry(1, 1, "mill")])
        finally:
            done.set()
    assert searching.result() == {("mill", 1, 0)}


def test_a_failed_rebuild_changes_nothing(index):
    index.write([entry(1, 1, "mill old")])
    with pytest.raises(KeyboardInterrupt), index.rebuild(SITE) as fresh:
        fresh.write([entry(1, 2, "mill new")])
        raise KeyboardInterrupt
    assert found(index, "mill") == ["mill old"]


def test_an_index_of_another_format_is_refused_until_it_is_rebuilt(index, open_index, monkeypatch):
    index.write([entry(1, 1, "mill")])
    assert found(index, "mill") == ["mill"]
    with monkeypatch.context() as newer_version:
        for module in ("formats", "embedded.folder", "server.generations"):
            newer_version.setattr(f"dejawiki_search.{module}.FORMAT", FORMAT + 1)
        with open_index().rebuild(SITE) as fresh:
            fresh.write([entry(1, 1, "mill")])
    for use in (
        lambda: found(index, "mill"),
        lambda: index.sources([1]),
        lambda: index.write([entry(2, 1, "weir")]),
        lambda: index.set_site(SITE),
        open_index().site,
    ):
        with pytest.raises(InputError, match=f"has format {FORMAT + 1}.*--rebuild"):
            use()
    with index.rebuild(SITE) as fresh:
        fresh.write([entry(1, 1, "mill again")])
    assert found(index, "mill") == ["mill again"]
