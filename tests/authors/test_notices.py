"""After a save: the notice, the late credit, and the comparison of any two pages."""

import pytest
from playwright.sync_api import expect

from tests.authors.news import ECHO, cases, notices
from tests.authors.texts import BELLS, CHEESE, FORD, MILLS, ORCHARD, OTTERS, VOLUNTEERS, publish
from tests.chain.texts import paragraph
from tests.servers.browser import accessibility_faults
from tests.servers.process import wait_for
from tests.servers.wiki_api import ApiError


@pytest.fixture(scope="module")
def wiki(embedded_chain):
    publish(embedded_chain)
    return embedded_chain.wiki


def test_one_echo_notice_for_a_save_leads_to_a_late_credit_that_settles_the_case(
    wiki, embedded_chain, browse
):
    ann = wiki.user("Ann")
    with wiki.configured(ECHO):
        ann.edit("Day trip", f"{OTTERS}.\n\n{BELLS}.")
        embedded_chain.settle()
        assert len(cases(ann, "Day trip")) == 2
        (notice,) = wait_for(lambda: notices(ann), "the notice")
        assert notices(wiki.admin) == []
    assert "Day trip" in notice["header"]

    page = browse(wiki, ann)
    page.goto(notice["links"]["primary"]["url"])
    assert accessibility_faults(page, "#mw-content-text") == []
    page.get_by_role("button", name="Add the credit to the history").click()
    expect(page.locator(".cdx-message--success")).to_contain_text("The history of Day trip now credits")
    expect(page.locator(".ext-dejawiki-cases li")).to_have_count(1)

    history = ann.get("query", prop="revisions", titles="Day trip", rvprop="sha1|comment|user", rvlimit=5)
    credit, copy = history["query"]["pages"][0]["revisions"]
    assert (credit["sha1"], credit["user"]) == (copy["sha1"], "Ann")
    embedded_chain.settle()
    (left,) = cases(ann, "Day trip")
    assert credit["comment"].startswith("Text from [[")
    assert left["title"] not in credit["comment"]


def test_without_echo_the_notice_stands_above_the_next_page_once(wiki, embedded_chain):
    bob = wiki.user("Bob")
    bob.edit("Picnic", f"{CHEESE}.")
    embedded_chain.settle()
    html = wait_for(lambda: "Special:CreditSource" in (seen := bob.html(MILLS)) and seen, "the notice")
    assert "<strong>Tunnel Dairy</strong>" in html
    wait_for(lambda: "Special:CreditSource" not in bob.html(MILLS), "the notice to go")


def test_late_credit_needs_a_token_and_the_right_to_edit(wiki, embedded_chain):
    cy = wiki.user("Cy")
    revision = cy.edit("Guarded", f"{VOLUNTEERS}.")["newrevid"]
    embedded_chain.settle()
    (case,) = cases(cy, "Guarded")
    form = {"title": f"Special:CreditSource/{case['id']}"}

    def latest():
        return cy.get("query", prop="info", titles="Guarded")["query"]["pages"][0]["lastrevid"]

    cy.http.post("/index.php", data=form)
    assert latest() == revision
    with wiki.configured("$wgNamespaceProtection[NS_MAIN] = [ 'editinterface' ];"):
        cy.http.post("/index.php", data={**form, "wpEditToken": cy.token()})
    assert latest() == revision
    with embedded_chain.service.down():
        cy.http.post("/index.php", data={**form, "wpEditToken": cy.token()})
        cy.http.post("/index.php", data={**form, "wpEditToken": cy.token()})
    assert latest() == revision + 1


def test_late_credit_through_the_api_settles_the_case(wiki, embedded_chain):
    publish(embedded_chain, {"Lock": paragraph("lock")})
    cy = wiki.user("Cy")
    cy.edit("Canal", paragraph("lock"))
    embedded_chain.settle()
    (case,) = cases(cy, "Canal")
    with pytest.raises(ApiError, match="badtoken"):
        cy.post("dejawikicredit", id=case["id"], token="forged")
    protection = "$wgNamespaceProtection[NS_MAIN] = [ 'editinterface' ];"
    with wiki.configured(protection), pytest.raises(ApiError, match="protectednamespace"):
        cy.write("dejawikicredit", id=case["id"])

    assert "[[Lock]]" in cy.write("dejawikicredit", id=case["id"])["dejawikicredit"]["summary"]
    embedded_chain.settle()
    assert cases(cy, "Canal") == []


def test_any_two_pages_or_revisions_are_compared(wiki, embedded_chain, browse):
    old = wiki.admin.edit("Sketch", f"{FORD.replace('oak', 'iron')}.")["newrevid"]
    wiki.admin.edit("Sketch", f"{ORCHARD}.")
    page = browse(wiki)
    content = page.locator("#mw-content-text")

    page.goto("/index.php?title=Special:CompareForDuplicates/Sketch")
    page.fill("[name=page2]", MILLS)
    page.get_by_role("button", name="Compare").click()
    expect(content).to_contain_text("These pages share no passage.")

    page.fill("[name=rev1]", str(old))
    page.get_by_role("button", name="Compare").click()
    expect(content.locator(".ext-dejawiki-side mark")).to_have_text(["iron", "oak"])
    expect(content).to_contain_text(f"{MILLS}, section “History”")
    assert "⧼" not in content.inner_text()
    assert accessibility_faults(page, ".ext-dejawiki-comparison, .ext-dejawiki-likeness") == []

    with embedded_chain.service.down():
        page.reload()
    expect(content).to_contain_text("could not be compared just now")


def test_without_javascript_the_hints_come_with_the_preview(wiki, browser):
    with browser.new_context(base_url=wiki.url, java_script_enabled=False) as context:
        page = context.new_page()
        page.goto("/index.php?title=Plain&action=edit")
        page.fill("#wpTextbox1", f"{FORD}.")
        page.click("#wpPreview")
        hint = page.locator(".ext-dejawiki-preview .ext-dejawiki-hint").filter(has_text=MILLS)
        expect(hint.locator("code")).to_contain_text(f"Text from [[{MILLS}]]")
        hint.get_by_text("Compare side by side").click()
        expect(hint.locator(".ext-dejawiki-side-source")).to_be_visible()
        expect(hint.get_by_role("button")).to_have_count(0)
