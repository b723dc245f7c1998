"""`dejawiki serve` following a real wiki, alone and with Redis, Celery and OpenSearch."""

import re

from dejawiki_service.following import open_wiki
from dejawiki_workers.delivery.tasks import QUEUES
from tests.chain.records import cases, holders
from tests.chain.texts import export, export_of, exported_page, page, paragraph
from tests.servers.process import wait_for


def test_moving_deleting_and_restoring_a_page_leave_the_index_right(chain):
    admin, index, text = chain.wiki.admin, chain.index(), paragraph("heron")
    page_id = admin.edit("Heron", text)["pageid"]
    chain.settle()
    assert holders(index, text) == ["Heron"]

    admin.move("Heron", "Grey heron")
    chain.settle()
    assert holders(index, text) == ["Grey heron"]
    assert index.titled(["Heron"])["Heron"].redirect == "Grey heron"

    admin.move("Grey heron", "Heron")
    chain.settle()
    assert holders(index, text) == ["Heron"]
    assert {title: page.redirect for title, page in index.titled(["Heron", "Grey heron"]).items()} == {
        "Heron": None,
        "Grey heron": "Heron",
    }

    admin.delete("Heron")
    chain.settle()
    assert holders(index, text) == []
    assert index.heads([page_id])[page_id].page is None

    admin.undelete("Heron")
    chain.settle()
    assert holders(index, text) == ["Heron"]
    assert cases(chain.wiki, page_id) == []


def test_protecting_importing_merging_and_a_new_content_model_reach_the_index(chain):
    admin, index = chain.wiki.admin, chain.index()
    admin.import_xml(export("Old egret", ("2001-01-01T00:00:00Z", paragraph("old egret"))))
    chain.settle()
    assert holders(index, paragraph("old egret")) == ["Old egret"]

    edit = admin.edit("Egret", paragraph("egret"))
    admin.write("mergehistory", **{"from": "Old egret"}, to="Egret")
    chain.settle()
    assert holders(index, paragraph("old egret")) == []

    admin.write("protect", title="Egret", protections="edit=sysop")
    chain.settle()
    assert index.titled(["Egret"])["Egret"].revision_id > edit["newrevid"] + 1

    admin.write("changecontentmodel", title="Egret", model="text")
    chain.settle()
    assert holders(index, paragraph("egret")) == []


def test_deleted_and_suppressed_text_leaves_the_index_and_the_cases(chain):
    wiki, index, secret = chain.wiki, chain.index(), paragraph("secret")
    moderator = wiki.user("Sam", "sysop", "suppress")
    moderator.edit("Diary", page("secret", "diary"))
    copy = wiki.user("Bob").edit("Gossip", page("secret", "gossip"))
    chain.settle()
    assert [case.state for case in cases(wiki, copy["pageid"])] == ["open"]

    moderator.delete("Gossip")
    hidden = index.titled(["Diary"])["Diary"].revision_id
    moderator.edit("Diary", page("diary"))
    moderator.write("revisiondelete", type="revision", ids=hidden, hide="content", suppress="yes")
    chain.settle()
    assert holders(index, secret) == []
    assert [(case.state, case.reason, case.evidence) for case in cases(wiki, copy["pageid"])] == [
        ("settled", "deleted", None)
    ]
    assert secret.split()[1] not in "".join(server.log for server in (chain.service, *chain.workers))


def test_a_page_of_unclosed_templates_saves_and_the_next_check_runs(chain):
    broken = chain.wiki.user("Bob").edit("Broken", "{{a|" * 16384)
    chain.wiki.user("Ann").edit("Bittern", page("bittern"))
    copy = chain.wiki.user("Bob").edit("Bitterns", page("bittern"))
    chain.settle()
    assert [case.state for case in cases(chain.wiki, copy["pageid"])] == ["open"]
    assert chain.index().titled(["Broken"])["Broken"].revision_id == broken["newrevid"]
    log = "".join(server.log for server in (chain.service, *chain.workers))
    assert f'"check cut short", "revision_id": {broken["newrevid"]}, "reason"' in log


def test_edits_saved_while_the_workers_are_stopped_show_as_lag_and_then_give_one_case_each(chain):
    wiki, backend = chain.wiki, open_wiki(chain.settings)
    sources = [
        wiki.user("Ann").edit(name, page(f"{name} 1", f"{name} 2"))["pageid"] for name in ("Tern", "Gull")
    ]
    chain.settle()
    worker = chain.workers[0] if chain.workers else chain.service
    assert worker.stop() == 0
    pasted = ["Tern 1", "own", "Gull 1", "Tern 2", "more"]
    for count in range(1, 6):
        copy = wiki.user("Bob").edit("Sea birds", page(*pasted[:count]))["pageid"]
    wait_for(lambda: backend.pending().lag > 0, "the lag to show")
    assert (backend.pending().count, cases(wiki, copy)) == (5, [])

    worker.start()
    chain.settle()
    assert backend.pending().lag == 0
    assert [(case.source, case.state) for case in cases(wiki, copy)] == [(key, "open") for key in sources]


def test_an_edit_overtakes_an_import_that_waits(chain):
    worker = chain.workers[0] if chain.workers else chain.service
    with worker.down():
        pages = (exported_page(f"Duck {n}", ("2001-01-01T00:00:00Z", page(f"duck {n}"))) for n in range(5))
        chain.wiki.admin.import_xml(export_of(*pages))
        edited = chain.wiki.user("Ann").edit("Swan", page("swan"))["pageid"]
        if chain.redis:
            wait_for(lambda: all(map(chain.redis.client.llen, QUEUES.values())), "both queues to fill")
    chain.settle()
    lines = wait_for(lambda: re.findall(r'"page done", "page_id": (\d+)', worker.log), "the log")
    assert int(lines[0]) == edited


def test_a_dismissed_pair_stays_dismissed_when_a_page_is_blanked_and_restored(chain):
    wiki = chain.wiki
    wiki.user("Ann").edit("Crane", page("crane", "crane 2"))
    copy = wiki.user("Bob").edit("Cranes", page("crane"))["pageid"]
    chain.settle()
    [case] = cases(wiki, copy)
    wiki.admin.write("dejawikimoderate", ids=case.id, do="verdict", right="yes", done="nothing")
    for text in ("", page("crane")):
        wiki.user("Bob").edit("Cranes", text)
        chain.settle()
    assert [(again.id, again.state) for again in cases(wiki, copy)] == [(case.id, "dismissed")]
