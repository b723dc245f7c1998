"""An admin's work, in a browser, and what it does to the next edit."""

import json
from itertools import combinations

import pytest
from playwright.sync_api import expect

from dejawiki.refit import log_odds
from dejawiki_service.following import open_wiki
from tests.chain.texts import paragraph
from tests.moderation.queue import QUEUE, SETTINGS, cases, configure, copy, visit, wait_for_scripts
from tests.servers.browser import accessibility_faults

CONTENT = "#mw-content-text"
# Whatever the shipped judgement becomes, under this one a copy scores 0.6, between the default thresholds.
DOUBTFUL = {"version": "test", "weights": {"shipped": -log_odds(1), "bias": log_odds(0.6)}, "floor": 0.5}


@pytest.fixture
def wiki(embedded_chain):
    yield embedded_chain.wiki
    embedded_chain.wiki.admin.write("dejawikiconfigure", rollback=0)


@pytest.fixture
def window(wiki, browse):
    return browse(wiki, wiki.admin)


def settings(wiki):
    return wiki.admin.get("dejawikisettings")["dejawikisettings"]["settings"]


def test_from_a_preview_to_a_threshold_that_changes_the_next_edit_and_back(embedded_chain, wiki, window):
    configure(wiki, model=DOUBTFUL)
    before = copy(embedded_chain, "Forge", "Smithy")
    assert (before["state"], before["score"]) == ("below", 0.6)
    visit(window, f"{SETTINGS}/explain", f"revision={before['page']['revid']}")
    row = window.locator(".ext-dejawiki-table tr", has_text="Forge")
    expect(row).to_contain_text("JudgementThe score is below the queue's threshold.")
    expect(row).to_contain_text("Score: 0.60Threshold: 0.90")

    visit(window, f"{SETTINGS}/thresholds")
    window.get_by_label("Queue threshold").fill("0.55")
    window.get_by_role("button", name="Preview").click()
    expect(window.locator(".ext-dejawiki-gained")).to_contain_text("1 more case would have opened")
    expect(window.locator(".ext-dejawiki-gained")).to_contain_text("Smithy ← Forge")
    expect(window.get_by_role("img", name="Cases a day")).to_contain_text("At 0.55: 1 a day")
    assert settings(wiki)["queueThreshold"] == 0.9
    wait_for_scripts(window)
    assert accessibility_faults(window, ".ext-dejawiki-charts, .ext-dejawiki-table") == []
    window.get_by_label("Reason").fill("We missed the smithy")
    window.get_by_role("button", name="Save these thresholds").click()
    expect(window.locator(CONTENT)).to_contain_text("Saved.")
    assert copy(embedded_chain, "Kiln", "Pottery")["state"] == "open"

    visit(window, f"{SETTINGS}/history")
    newest = window.locator(".ext-dejawiki-history tbody tr").first
    expect(newest).to_contain_text("Queue threshold 0.90 0.55We missed the smithy")
    window.get_by_role("button", name="Restore").first.click()
    expect(newest).to_contain_text("Restored version")
    assert copy(embedded_chain, "Tannery", "Leatherworks")["state"] == "below"


def test_a_namespace_gets_thresholds_of_its_own_and_loses_them(wiki, window):
    visit(window, f"{SETTINGS}/thresholds", "namespace=0&hint=0.8")
    window.get_by_role("button", name="Save these thresholds").click()
    expect(window.get_by_role("row", name="(Main)")).to_contain_text("0.900.80")
    assert settings(wiki)["namespaceHintThresholds"] == {"0": 0.8}
    window.get_by_role("button", name="Remove").click()
    expect(window.get_by_role("row", name="(Main)")).to_have_count(0)
    assert settings(wiki)["namespaceHintThresholds"] == {}
    assert "from 0.01 to 1" in wiki.admin.html(f"{SETTINGS}/thresholds", queue="70")


def test_the_general_form_saves_what_was_typed_and_nothing_else(embedded_chain, wiki, window):
    configure(wiki, excludedPages=[1], model=DOUBTFUL)
    before = settings(wiki)
    visit(window, SETTINGS)
    window.get_by_role("button", name="Save settings").click()
    expect(window.locator(CONTENT)).to_contain_text("Nothing differed")

    wait_for_scripts(window)
    window.get_by_text("Silent trial:").click()
    window.get_by_label("Boilerplate").fill(f"{paragraph('notice')}\n\nA second text")
    window.get_by_label("Families").fill("Notes_* | Changelog\n\nTide *")
    window.get_by_label("Refitted judgement").uncheck()
    window.get_by_role("button", name="Save settings").click()
    expect(window.locator(CONTENT)).to_contain_text("Saved.")
    assert settings(wiki) == before | {
        "mode": "silent",
        "boilerplate": [paragraph("notice"), "A second text"],
        "families": [["Notes *", "Changelog"], ["Tide *"]],
        "model": None,
    }
    for title in ("Pier", "Jetty"):
        wiki.admin.edit(title, f"{paragraph(title)}\n\n{paragraph('notice')}")
        embedded_chain.settle()
    assert cases(wiki.admin, page="Jetty") == []


def test_the_status_names_an_outage_and_retries_a_page_set_aside(embedded_chain, wiki, window):
    with embedded_chain.service.down():
        wiki.admin.edit("Stubborn", paragraph("stubborn"))
        wiki.sql("UPDATE dejawiki_pending SET dwp_attempts = 5, dwp_error = 'It broke' WHERE dwp_page > 0")
        visit(window, f"{SETTINGS}/status")
        expect(window.locator(CONTENT)).to_contain_text("The DejaWiki service gave no answer")
        expect(window.get_by_role("row", name="Stubborn")).to_contain_text("It broke")
        assert "Some pages could not be checked" in wiki.admin.html(QUEUE)
        window.get_by_role("button", name="Retry all").click()
        expect(window.locator(".ext-dejawiki-tiles")).to_contain_text("Changes waiting1")
    embedded_chain.settle()
    visit(window, f"{SETTINGS}/status")
    indexed = embedded_chain.index().totals().pages
    expect(window.locator(".ext-dejawiki-tiles")).to_contain_text(f"Pages in the index{indexed}")


def audit_report(page, source, kind):
    passage = {"section": "", "draft": [0, 4], "draft_text": "Text", "draft_shared": []}
    passage |= {"source": [0, 4], "source_text": "Text", "source_shared": []}
    suggestion = {"page_id": source["pageid"], "revision_id": source["newrevid"], "passages": [passage]}
    suggestion |= {"score": 0.9, "kind": kind, "words": 60, "coverage": {"draft": 0.5, "source": 0.5}}
    suggestion |= {"dimensions": {"content": 0.8, "structure": 0.8, "style": 0.8}}
    finding = {"revision_id": page["newrevid"], "first": "unknown", "situation": "uncredited_copy"}
    return {"page_id": page["pageid"], "findings": [finding | {"suggestion": suggestion}]}


def test_training_adopts_what_the_backlogs_verdicts_teach(embedded_chain, wiki):
    refused = embedded_chain.run("train", "--from-wiki")
    assert (refused.returncode, refused.stderr.count("\n")) == (1, 1)
    assert "needs 40 verdicts" in refused.stderr

    pages = [wiki.admin.edit(f"Stub {number}", "Text") for number in range(10)]
    kinds = ("copy", "heavy_rewrite")
    reports = [audit_report(*pair, kinds[at % 2]) for at, pair in enumerate(combinations(pages, 2))]
    open_wiki(embedded_chain.settings).client.post("dejawikireport", dict, items=json.dumps(reports))
    assert "Stub 9" in wiki.admin.html(f"{QUEUE}/backlog")
    assert "Stub 9" not in wiki.admin.html(QUEUE)
    for kind, right in zip(kinds, ("yes", "no"), strict=True):
        ids = [case["id"] for case in cases(wiki.admin, backlog=True, kind=kind)]
        wiki.admin.write("dejawikimoderate", ids=ids, do="verdict", right=right, done="nothing")

    assert "Adopted as version" in embedded_chain.run("train", "--from-wiki").stdout
    weights = settings(wiki)["model"]["weights"]
    assert weights["heavy_rewrite"] < -1 < 0 < weights["copy"]
    assert "Refitted to verdicts up to" in wiki.admin.html(f"{SETTINGS}/history")
    assert copy(embedded_chain, "Dovecote", "Pigeon house")["state"] == "open"
