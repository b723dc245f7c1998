"""Bringing an index level with a wiki whose events were missed."""

from dataclasses import replace

import pytest

from dejawiki.entries import entry_for
from dejawiki.index import row_version
from dejawiki.wiki import Page, Revision, Site
from dejawiki_search.embedded import EmbeddedIndex
from dejawiki_workers.sync import sync
from tests.chain.records import cases, contents, holders, query
from tests.chain.texts import page
from tests.servers.chain import Chain
from tests.servers.dejawiki_processes import run_dejawiki
from tests.servers.process import wait_for


@pytest.fixture(autouse=True)
def no_lag(monkeypatch):
    monkeypatch.setattr("dejawiki_workers.sync._LAG_SECONDS", 0)


def once(monkeypatch, backend, method, answer):
    """The first call gives what a replica that is behind would."""
    answers, real = [answer], getattr(backend, method)
    monkeypatch.setattr(backend, method, lambda ids: answers.pop() if answers else real(ids))


def test_a_sync_makes_up_for_lost_rows_and_then_changes_nothing(desk, tmp_path):
    admin = desk.wiki.admin
    for title in ("Edited", "Moved", "Deleted", "Untouched"):
        desk.save("Ann", title, page(title))
    admin.edit("Edited", page("new text"))
    admin.move("Moved", "Renamed", noredirect=True)
    admin.delete("Deleted")
    admin.edit("Created", page("Untouched"))
    query(desk.wiki, "UPDATE dejawiki_pending SET dwp_page = 0")

    assert desk.sync() == 4
    assert desk.sync() == 0
    afresh = EmbeddedIndex(tmp_path)
    sync(desk.backend, afresh, lambda *_: None)
    assert contents(desk.index) == contents(afresh)
    assert holders(desk.index, page("Deleted", "Moved")) == ["Renamed"]
    assert cases(desk.wiki) == []


def test_a_rebuild_answers_from_the_old_index_and_keeps_edits_made_meanwhile(desk):
    desk.save("Ann", "Standing", page("standing"))
    answers = []

    def meanwhile(done, total):
        answers.append(holders(desk.index, page("standing")))
        if done == total > 0 and not desk.index.titled(["Late"]):
            desk.save("Ann", "Late", page("late"))

    sync(desk.backend, desk.index, meanwhile, rebuild=True)
    assert len(answers) > 2
    assert all(answer == ["Standing"] for answer in answers)
    assert holders(desk.index, page("late")) == ["Late"]


def test_an_index_that_is_ahead_of_a_restored_wiki_is_rebuilt(desk):
    page_id = desk.save("Ann", "Backed up", page("backed up"))
    future = Revision(Page(page_id, 9999, "Backed up"), page("written after the backup"))
    desk.index.write([entry_for(future, Site(), row_version(9999))])
    desk.sync()
    assert holders(desk.index, page("backed up")) == ["Backed up"]


def test_a_replica_that_is_behind_is_not_taken_for_a_restored_wiki(desk, monkeypatch):
    desk.save("Ann", "Fresh", page("fresh"))
    once(monkeypatch, desk.backend, "pages", replace(desk.backend.pages([0]), version=0))
    assert desk.sync() == 0


def test_a_text_that_a_replica_lacks_is_asked_for_again(desk, monkeypatch):
    revision = desk.wiki.admin.edit("Young", page("young"))["newrevid"]
    once(monkeypatch, desk.backend, "texts", {revision: None})
    desk.sync()
    assert holders(desk.index, page("young")) == ["Young"]


def test_a_page_whose_text_is_lost_does_not_stop_a_sync(desk):
    lost = desk.wiki.admin.edit("Lost", page("lost"))["newrevid"]
    desk.wiki.admin.edit("Found", page("found"))
    content = "SELECT slot_content_id FROM slots WHERE slot_revision_id = ?"
    query(desk.wiki, f"UPDATE content SET content_address = 'tt:999999' WHERE content_id = ({content})", lost)
    desk.sync()
    assert holders(desk.index, page("lost", "found")) == ["Found"]


def test_large_pages_come_whole_over_several_responses(desk):
    texts = {
        desk.wiki.admin.edit(f"Large {number}", text)["newrevid"]: text
        for number in range(4)
        if (text := f"<!-- {'ü' * 900_000} {number} -->")
    }
    assert desk.backend.texts(texts) == texts


def test_serve_on_an_empty_index_comes_level_before_it_checks_an_edit(new_wiki):
    wiki = new_wiki()
    wiki.admin.edit("From before", page("before", "install"))
    query(wiki, "UPDATE dejawiki_pending SET dwp_page = 0")
    copy = wiki.admin.edit("Copy", page("before"))["pageid"]
    with Chain(wiki) as chain:
        chain.settle()
        assert [case.state for case in cases(wiki, copy)] == ["open"]
        assert chain.run("sync").stdout == "Pages written or removed: 0. Pages in the index: 3.\n"
        assert (
            chain.run("sync", "--rebuild").stdout == "Pages written or removed: 3. Pages in the index: 3.\n"
        )

        wait_for(lambda: chain.service.http.get("/v1/status").json()["sweep"]["pending"] == 0, "the status")
        assert 'dejawiki_job_pages_total{outcome="done"} 1.0' in chain.service.http.get("/metrics").text
        assert chain.service.stop() == 0


def test_the_commands_name_the_setting_that_is_missing(tmp_path):
    for command, settings, name in (
        ("sync", {}, "DEJAWIKI_WIKI_URL"),
        ("sync", {"wiki_url": "http://127.0.0.1/api.php"}, "DEJAWIKI_WIKI_PASSWORD"),
        ("worker", {}, "DEJAWIKI_REDIS_URL"),
        ("worker", {"redis_url": "127.0.0.1"}, "redis://host:port"),
        ("worker", {"redis_url": f"unix://{tmp_path}/redis.sock"}, "redis://host:port"),
        ("worker", {"redis_url": "redis://127.0.0.1:1/wiki"}, "redis://host:port"),
        ("worker", {"redis_url": "redis://:semi;colon@127.0.0.1:1/0"}, "percent-encoded"),
    ):
        done = run_dejawiki(command, data=tmp_path, **settings)
        assert (done.returncode, done.stderr.count("\n")) == (1, 1)
        assert name in done.stderr
