"""Pending rows and their leases, on SQLite and on MariaDB."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from dejawiki.errors import InputError, UnavailableError
from dejawiki_workers import job
from dejawiki_workers.wiki.messages import Due, Outcome
from tests.chain.desk import Desk
from tests.chain.records import contents, holders
from tests.chain.texts import page
from tests.servers.mediawiki import Wiki
from tests.servers.process import wait_for


@pytest.fixture(scope="module", params=["sqlite", "mariadb"])
def desk(request, tmp_path_factory, running_wikis):
    if request.param == "sqlite":
        yield Desk(request.getfixturevalue("wiki"), tmp_path_factory.mktemp("index"))
        return
    wiki = Wiki.install(tmp_path_factory.mktemp("wiki"), request.getfixturevalue("mariadb"))
    wiki.load("DejaWiki")
    wiki.update()
    running_wikis.append(wiki)
    with wiki:
        yield Desk(wiki, tmp_path_factory.mktemp("index"))
    running_wikis.remove(wiki)


def states(desk, page_id):
    rows = desk.wiki.sql(f"SELECT dwc_state FROM dejawiki_case WHERE {page_id} IN (dwc_page, dwc_source)")
    return [row["dwc_state"] for row in rows]


def skip_pauses(desk):
    desk.wiki.sql("UPDATE dejawiki_pending SET dwp_due = dwp_timestamp")


def test_repeated_and_reordered_events_change_nothing(desk):
    source = desk.wiki.admin.edit("Alder", page("a1", "a2"))["pageid"]
    copy = desk.wiki.admin.edit("Birch", page("a1", "b1"))["pageid"]
    desk.wiki.admin.edit("Birch", page("a1", "b1", "b2"))
    desk.run(copy)
    desk.run(source)
    before = contents(desk.index), desk.wiki.sql("SELECT * FROM dejawiki_case")
    for events in ([copy, source], [source], [copy, copy, 99999]):
        desk.run(*events)
    assert (contents(desk.index), desk.wiki.sql("SELECT * FROM dejawiki_case")) == before
    assert states(desk, copy) == ["open"]


def test_one_worker_gets_a_page_and_clears_only_the_rows_that_it_read(desk):
    page_id = desk.wiki.admin.edit("Cedar", page("c1"))["pageid"]
    with ThreadPoolExecutor(4) as workers:
        leases = list(workers.map(desk.backend.lease, [[page_id]] * 4))
    [lease] = [lease for lease in leases if lease.assignments]

    later = desk.wiki.admin.edit("Cedar", page("c1", "c2"))
    assert desk.backend.lease([page_id]).assignments == ()
    assert desk.backend.finish(lease, [Outcome(page_id)]) == [page_id]
    assert desk.backend.finish(lease, [Outcome(page_id)]) == []

    again = desk.backend.lease([page_id])
    assert [change.revision_id for change in again.assignments[0].changes] == [later["newrevid"]]
    assert desk.backend.finish(again, [Outcome(page_id)]) == []
    assert desk.backend.pending().count == 0
    assert desk.backend.pages([page_id]).version == again.version > lease.version


def test_a_worker_that_outlasts_its_lease_undoes_nothing(desk, monkeypatch):
    desk.save("Ann", "Damson", page("d1"))
    page_id = desk.wiki.admin.edit("Elder", page("d1", "e1"))["pageid"]
    with desk.wiki.configured("$wgDejaWikiLeaseSeconds = 1;"):
        stale = desk.backend.lease([page_id])
    wait_for(
        lambda: desk.backend.pending().due == (Due(page_id, bulk=False, retry=True),), "the lease to end"
    )
    desk.wiki.admin.edit("Elder", page("e2"))
    desk.work()

    monkeypatch.setattr(desk.backend, "lease", lambda _: stale)
    desk.run(page_id)
    assert holders(desk.index, page("e2")) == ["Elder"]
    assert states(desk, page_id) == []


def test_a_page_that_keeps_failing_is_set_aside_alone_and_can_be_retried(desk, monkeypatch):
    desk.save("Ann", "Fir", page("f1", "f2"))
    broken = desk.wiki.admin.edit("Gorse", page("f1", "g1"))["pageid"]
    sound = desk.wiki.admin.edit("Hazel", page("f2", "h1"))["pageid"]
    review = job.review

    def failing(assignment, archive):
        if assignment.page_id == broken:
            raise ValueError(page("g1"))
        return review(assignment, archive)

    with monkeypatch.context() as patch:
        patch.setattr(job, "review", failing)
        for _ in range(5):
            assert desk.backend.pending().set_aside == 0
            skip_pauses(desk)
            desk.run(broken, sound)
    pending = desk.backend.pending()
    assert (pending.set_aside, pending.count, pending.lag, pending.due) == (1, 0, 0, ())
    assert states(desk, sound) == ["open"]
    [row] = desk.wiki.sql("SELECT dwp_error FROM dejawiki_pending WHERE dwp_page")
    assert row["dwp_error"].startswith("ValueError at test_leases.py:")
    assert page("g1")[:20] not in row["dwp_error"]

    desk.wiki.admin.write("dejawikiretry", pageid=broken)
    desk.work()
    assert states(desk, broken) == ["open"]


def test_an_outage_is_not_held_against_a_page(desk, monkeypatch):
    page_id = desk.wiki.admin.edit("Ivy", page("i1"))["pageid"]

    def full_disk(_):
        raise UnavailableError("The disk is full.")

    with monkeypatch.context() as patch:
        patch.setattr(desk.index, "write", full_disk)
        desk.run(page_id)
    assert desk.wiki.sql("SELECT dwp_attempts + 0 n, dwp_error FROM dejawiki_pending WHERE dwp_page") in (
        [{"n": zero, "dwp_error": "The disk is full."}] for zero in (0, "0")
    )
    wait_for(lambda: desk.backend.pending().due, "the pause to end")
    desk.work()
    assert holders(desk.index, page("i1")) == ["Ivy"]


def test_a_malformed_report_clears_nothing(desk):
    page_id = desk.wiki.admin.edit("Juniper", page("j1"))["pageid"]
    lease = desk.backend.lease([page_id])
    for items in ("{", "[1]", f'[{{"page_id": {page_id}, "reports": [{{"findings": [{{}}]}}]}}]'):
        with pytest.raises(InputError, match="The report is malformed"):
            desk.backend.client.post("dejawikireport", dict, lease=lease.token, items=items)
    assert desk.backend.pending().count == 1
    desk.backend.finish(lease, [Outcome(page_id)])
