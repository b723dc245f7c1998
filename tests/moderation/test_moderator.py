"""A moderator's work, in a browser, on cases that real edits opened."""

import pytest
from playwright.sync_api import expect

from tests.authors.texts import FORD
from tests.chain.texts import paragraph
from tests.languages.test_style_changes import GUSHING, with_insert
from tests.moderation.queue import MODERATORS, QUEUE, cases, copy, visit, wait_for_scripts
from tests.servers.browser import accessibility_faults

WIKI_SETTINGS = MODERATORS
CONTENT = "#mw-content-text"


@pytest.fixture(scope="module")
def wiki(embedded_chain):
    return embedded_chain.wiki


@pytest.fixture
def window(wiki, browse):
    return browse(wiki, wiki.user("Mo", "moderator"))


def state(wiki, case):
    [now] = cases(wiki.admin, ids=case["id"])
    return now["state"]


def test_from_the_queue_to_a_verdict_and_its_undo(embedded_chain, wiki, window):
    wiki.admin.edit("Mills", f"Eleven mills once stood here.\n\n{FORD}.\n\n{paragraph('mills')}")
    embedded_chain.settle()
    wiki.user("Ann").edit(
        "Old Mill", f"It is a museum now.\n\n{FORD.replace('two centuries', 'six centuries')}."
    )
    embedded_chain.settle()
    [case] = cases(wiki.admin, page="Old Mill")

    visit(window, QUEUE)
    expect(window.locator(".ext-dejawiki-lag")).to_contain_text("Up to date")
    assert accessibility_faults(window, CONTENT) == []
    window.get_by_role("link", name="Old Mill ← Mills").click()
    expect(window.locator(".ext-dejawiki-card-first")).to_contain_text("Had the text firstMills")
    expect(window.locator(".cdx-message--warning li")).to_contain_text("six centuries")
    expect(window.locator(".ext-dejawiki-own").first).to_have_text("It is a museum now.[shared passage]")
    expect(window.locator("input:checked[name=right], input:checked[name=done]")).to_have_count(0)
    assert accessibility_faults(window, CONTENT) == []

    window.get_by_label("Yes, the text was reused").check()
    window.get_by_label("Note left for the author").check()
    window.get_by_role("button", name="Save and go on").click()
    expect(window.locator(".ext-dejawiki-judged")).to_contain_text("Verdict saved on Old Mill ← Mills")
    assert state(wiki, case) == "resolved"

    window.get_by_role("button", name="Undo").click()
    expect(window.locator(".ext-dejawiki-judged")).to_have_count(0)
    assert state(wiki, case) == "open"
    visit(window, "Special:Log/dejawiki")
    expect(window.locator(".mw-logline-dejawiki")).to_contain_text(
        [f"undid the verdict on case {case['id']}", "(Yes, the text was reused; Note left for the author)"]
    )


def test_filters_follow_through_paging_and_bulk_verdicts(embedded_chain, wiki, window):
    made = [copy(embedded_chain, f"Farm {name}", f"Barn {name}", editor="Bob") for name in "ABC"]
    rows = window.locator(".ext-dejawiki-queue tbody tr")
    visit(window, QUEUE, "editor=Bob&limit=2")
    expect(rows).to_have_count(2)
    window.get_by_role("button", name="Next page").click()
    expect(rows).to_have_count(1)

    visit(window, QUEUE, "editor=Bob")
    window.get_by_label("Choose every case on this page").check()
    expect(window.locator(".ext-dejawiki-bulk")).to_contain_text("3 cases chosen")
    window.get_by_label("Was the match right?").select_option("no")
    window.get_by_label("What was done?").select_option("nothing")
    window.get_by_role("button", name="Save verdicts").click()
    expect(window.locator(CONTENT)).to_contain_text("No cases match")
    assert [state(wiki, case) for case in made] == ["dismissed"] * 3

    window.get_by_role("button", name="Undo").click()
    expect(rows).to_have_count(3)


def test_a_claim_is_taken_over_and_a_family_silences_its_kind(embedded_chain, wiki, window):
    first = copy(embedded_chain, "Census north", "Census east")
    second = copy(embedded_chain, "Census west", "Census hills")
    wiki.admin.write("dejawikimoderate", ids=first["id"], do="claim")
    visit(window, f"{QUEUE}/{first['id']}")
    expect(window.locator(".ext-dejawiki-desk")).to_contain_text("Claimed by Admin")
    window.get_by_role("button", name="Take over").click()
    expect(window.locator(".ext-dejawiki-desk")).to_contain_text("You are on this case")

    window.get_by_label("No, a false alarm").check()
    window.get_by_label("These pages are a family").check()
    expect(window.get_by_label("Titles in the family")).to_have_value("Census *")
    window.get_by_role("button", name="Save and go on").click()
    expect(window.locator(".ext-dejawiki-judged")).to_contain_text("It silenced 1 other case")
    assert state(wiki, second) == "quiet"
    wiki.user("Ann").edit("Census coast", paragraph("only Census north"))
    embedded_chain.settle()
    assert cases(wiki.admin, page="Census coast") == []


def test_what_an_undo_reopens_closes_itself_if_the_text_has_gone_meanwhile(embedded_chain, wiki):
    judged = copy(embedded_chain, "Tide north", "Tide east")
    silenced = copy(embedded_chain, "Tide west", "Tide south")
    verdict = {"right": "yes", "done": "family", "pattern": "Tide *"}
    wiki.admin.write("dejawikimoderate", ids=judged["id"], do="verdict", **verdict)
    for title in ("Tide east", "Tide west"):
        wiki.admin.edit(title, paragraph(f"rewritten {title}"))
    embedded_chain.settle()
    assert [state(wiki, case) for case in (judged, silenced)] == ["dismissed", "quiet"]

    wiki.admin.write("dejawikimoderate", ids=judged["id"], do="undo")
    embedded_chain.settle()
    assert [state(wiki, case) for case in (judged, silenced)] == ["settled", "settled"]


def test_prepared_actions_fill_in_forms_in_the_wikis_words_and_save_nothing(embedded_chain, wiki, window):
    case = copy(embedded_chain, "Weir", "Sluice $2 & co")
    wiki.admin.edit("MediaWiki:Dejawiki-prepared-note-text", "Ahoy! See [[$2]].")
    latest = wiki.admin.get("query", list="recentchanges", rclimit=1)
    forms = {
        "Propose a merge": ("Talk:Weir", "[[:Sluice $2 & co]] and [[:Weir]] share text."),
        "Leave the author a note": ("User_talk:Ann", "Ahoy! See [[Weir]]."),
        "Redirect the copy": ("Sluice_$2_&_co", "#REDIRECT [[Weir]]"),
    }
    for action, (title, text) in forms.items():
        visit(window, f"{QUEUE}/{case['id']}")
        window.goto(window.get_by_role("link", name=action).get_attribute("href"))
        wait_for_scripts(window)
        assert window.evaluate("mw.config.get('wgPageName')") == title
        assert window.locator("#wpTextbox1").input_value().startswith(text)
        assert wiki.admin.get("query", list="recentchanges", rclimit=1) == latest

    window.locator("#wpSave").click()
    expect(window.locator(".redirectMsg")).to_contain_text("Weir")
    embedded_chain.settle()
    assert [(now["state"], now["reason"]) for now in cases(wiki.admin, page="Weir")] == [
        ("settled", "redirected")
    ]


def test_the_style_check_speaks_only_where_no_source_was_found(embedded_chain, wiki):
    moderator = wiki.user("Mo", "moderator")
    wiki.admin.edit("Essay", with_insert(GUSHING))
    assert "1 stretch stands out" in moderator.html(f"{QUEUE}/style", page="Essay")
    embedded_chain.settle()
    assert cases(wiki.admin, page="Essay") == []

    wiki.admin.edit("Brochure", GUSHING)
    embedded_chain.settle()
    answer = moderator.get("dejawikistyle", title="Essay")["dejawikistyle"]
    assert answer == {"stretches": [], "sources": ["Brochure"]}


def test_the_queue_shows_the_lag_while_the_backend_is_down(embedded_chain, wiki):
    with embedded_chain.service.down():
        wiki.admin.edit("Late", paragraph("late"))
        wiki.sql("UPDATE dejawiki_pending SET dwp_timestamp = '2020-01-01 00:00:00'")
        assert "so cases may be missing" in wiki.user("Mo", "moderator").html(QUEUE)
    embedded_chain.settle()
    assert "Up to date" in wiki.user("Mo", "moderator").html(QUEUE)
