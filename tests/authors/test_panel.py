"""The panel in a real browser, in each of the three editors."""

import re
import unicodedata

import pytest
from playwright.sync_api import expect

from tests.authors import texts
from tests.authors.editors import EXTENSIONS, PANEL, SourceEditor, VisualEditor, WikitextEditor2017
from tests.authors.texts import BELLS, CHEESE, FORD, LIGHTHOUSE, MILLS, OTTERS, VOLUNTEERS
from tests.servers.browser import accessibility_faults
from tests.servers.process import wait_for

WIKI_EXTENSIONS = EXTENSIONS
WIKI_SETTINGS = """
$wgVisualEditorEnableWikitext = true;
$wgVisualEditorShowBetaWelcome = false;
$wgRateLimits['dejawiki-check'] = [];
"""
EDITORS = [SourceEditor, VisualEditor, WikitextEditor2017]
OPENING = unicodedata.normalize("NFD", "🌊🌊 Café notes.")


@pytest.fixture(scope="module")
def wiki(embedded_chain):
    texts.publish(embedded_chain)
    return embedded_chain.wiki


@pytest.fixture
def page(wiki, browse):
    return browse(wiki, wiki.user("Ann"))


def latest(wiki, title):
    query = wiki.admin.get(
        "query", prop="revisions", titles=title, rvprop="ids|comment|content", rvslots="main"
    )
    return query["query"]["pages"][0]["revisions"][0]


@pytest.mark.parametrize("kind", EDITORS)
def test_an_author_pastes_compares_credits_and_saves(kind, wiki, page, embedded_chain):
    title = f"Notes from {kind.__name__}"
    reworded = OTTERS.replace("sandy", "muddy")
    editor = kind(page, title, summary="My walk")
    top = editor.box.bounding_box()["y"] + page.evaluate("scrollY")

    editor.paste(f"{OPENING}\n\n{reworded}.")
    expect(editor.hints).to_contain_text(["River Lenn"])
    expect(editor.box).to_be_focused()
    assert editor.box.bounding_box()["y"] + page.evaluate("scrollY") == top

    editor.compare()
    expect(editor.hints.locator(".ext-dejawiki-side mark")).to_have_text(["muddy", "sandy"])
    expect(editor.hints.locator("dt")).to_contain_text(["Content", "Structure", "Style"])
    editor.hints.locator(".ext-dejawiki-side-draft .ext-dejawiki-side-text").click()
    assert wait_for(editor.selection, "a selection") == f"{reworded}."

    editor.press("Credit in summary")
    editor.press("Credit in summary")
    editor.save()
    source = latest(wiki, "River Lenn")["revid"]
    credit = f"Text from [[River Lenn]] ([[Special:PermanentLink/{source}|revision {source}]])"
    assert latest(wiki, title)["comment"] == f"My walk; {credit}"
    embedded_chain.settle()
    assert wiki.admin.get("dejawikipanel", title=title)["dejawikipanel"]["cases"] == []
    wiki.admin.delete(title)


@pytest.mark.parametrize("kind", EDITORS)
def test_a_passage_is_replaced_with_a_link_and_comes_back_on_undo(kind, wiki, page):
    title = f"Linked by {kind.__name__}"
    wiki.admin.edit(title, "Our own words stay.")
    editor = kind(page, title)
    editor.paste(f"Before.\n\n{FORD}. After.")
    expect(editor.hints).to_have_count(1)
    pasted = editor.text()

    editor.press("Replace with a link")
    assert "shallow ford" not in editor.text()
    editor.press("Undo")
    assert editor.text() == pasted

    editor.press("Replace with a link")
    page.keyboard.press("Control+Z")
    assert editor.text() == pasted

    editor.press("Replace with a link")
    editor.save()
    saved = " ".join(latest(wiki, title)["slots"]["main"]["content"].split())
    assert saved.replace(". B", ".B") == f"Our own words stay.Before. See [[{MILLS}#History|{MILLS}]]. After."


@pytest.mark.parametrize(
    ("draft", "expected"),
    [
        (f"'''The oldest mill'''{FORD[15:-6]}[[Lenn valley|valley]].", "@"),
        (f"{{{{Note|{FORD}.}}}}", "{{Note|@}}"),
        (f"<b>The oldest mill</b>{FORD[15:]}.<ref>Survey</ref>", "@"),
        (FORD.replace(". ", ".\n{|\n|") + ".\n|}", None),
        (FORD.replace(". ", ".\n<div>") + ".</div>", None),
    ],
)
def test_replacing_leaves_no_broken_markup(draft, expected, page):
    editor = SourceEditor(page, "Marked up")
    editor.paste(draft)
    editor.press("Replace with a link")
    assert editor.text() == (expected or draft).replace("@", f"See [[{MILLS}#History|{MILLS}]].")
    expect(editor.panel).to_contain_text("was replaced" if expected else "replace it by hand")


def test_a_section_edit_hears_only_of_what_it_adds(wiki, page):
    wiki.admin.edit("Village", f"Lead.\n\n== Food ==\n{CHEESE}.\n\n== Sights ==\nNone yet.")
    editor = SourceEditor(page, "Village", section=2)
    editor.paste(f"{OPENING}\n\n{CHEESE}.\n\n{BELLS}.")
    expect(editor.hints).to_contain_text(["Parish church"])
    expect(editor.hints).to_have_count(1)
    editor.compare()
    editor.press("Select in the editor")
    assert editor.selection() == f"{BELLS}."
    editor.press("Credit in summary")
    expect(page.locator("#wpSummary")).to_have_value(
        re.compile(r"/\* Sights \*/ Text from \[\[Parish church")
    )


def test_visual_editor_finds_its_way_among_templates_lists_and_tables(wiki, page):
    wiki.admin.edit("Template:Note", "<div>{{{1}}}</div>")
    linked = CHEESE.replace("cloth", "[[Muslin|cloth]]").replace("nine months", "nine&nbsp;months")
    blocks = [
        f"{{{{Note|{OTTERS}.}}}}",
        f"== A &amp; B ==\n{linked}.<!-- aside -->",
        "* one\n** two<br>three",
        "{|\n| a || b\n|}",
        "[[File:Mill.jpg|thumb|A wheel]]\n<gallery>Mill.jpg</gallery>\n<pre>code</pre>",
        "The <nowiki>[[end</nowiki>.",
    ]
    wiki.admin.edit("Busy page", "\n\n".join(blocks))
    editor = VisualEditor(page, "Busy page")
    assert editor.hints.count() == 0
    editor.paste(f"{OPENING}\n\n{BELLS}.")
    expect(editor.hints).to_contain_text(["Parish church"])
    expect(editor.hints).to_have_count(1)
    editor.compare()
    editor.press("Select in the editor")
    assert wait_for(editor.selection, "a selection") == f"{BELLS}."


def test_a_right_to_left_page_is_compared_and_selected(page):
    editor = SourceEditor(page, "الميناء", uselang="ar")
    editor.paste(f"{OPENING}\n\n{LIGHTHOUSE}.")
    editor.compare()
    draft, source = editor.hints.locator(".ext-dejawiki-side-text").all()
    expect(draft).to_have_css("direction", "rtl")
    assert draft.bounding_box()["x"] > source.bounding_box()["x"]
    draft.click()
    assert editor.selection() == f"{LIGHTHOUSE}."


@pytest.mark.parametrize("name", ["Bob", None])
def test_a_dismissal_outlasts_a_preview_and_a_typo_but_not_another_paragraph(name, wiki, browse):
    page = browse(wiki, name and wiki.user(name))
    editor = SourceEditor(page, "Dismissed")
    editor.paste(f"{FORD}.")
    editor.press("Dismiss")
    editor.expect_state("dismissed")
    page.wait_for_function("!$.active")

    with page.expect_navigation():
        page.click("#wpPreview")
    editor.expect_state("dismissed")
    with page.expect_response(
        lambda response: "dejawikicheck" in (response.request.post_data or "")
    ) as answer:
        editor.paste(" Indeed.")
    assert answer.value.json()["dejawikicheck"]["state"] == "dismissed"

    editor.paste(f"\n\n{VOLUNTEERS}.")
    expect(editor.hints).to_contain_text([MILLS])


def test_too_short_nothing_found_and_could_not_check_differ_and_saving_goes_on(wiki, page, embedded_chain):
    editor = SourceEditor(page, "Orchard")
    looks = set()

    def note_look(state):
        editor.expect_state(state)
        line = editor.panel.locator(".ext-dejawiki-state")
        looks.update(
            [line.inner_text(), line.evaluate("line => getComputedStyle(line, '::before').maskImage")]
        )

    note_look("short")
    editor.paste(f"{texts.ORCHARD}.")
    note_look("clean")
    with embedded_chain.service.down():
        editor.paste(" More.")
        note_look("failed")
        editor.save()
    assert len(looks) == 6
    assert latest(wiki, "Orchard")["slots"]["main"]["content"].endswith("More.")


def test_an_answer_to_text_that_has_since_changed_is_dropped(page):
    editor = SourceEditor(page, "Second thoughts")
    held = []
    page.route("**/api.php", lambda route: held.append(route))

    def next_request():
        return wait_for(lambda: page.evaluate("1") and held and held.pop(0), "a check")

    editor.paste(f"{FORD}.")
    stale = next_request()
    answer = stale.fetch()
    assert answer.json()["dejawikicheck"]["hints"]
    editor.box.fill("Never mind.")
    stale.fulfill(response=answer)
    assert "Never+mind" in next_request().request.post_data.replace("%20", "+")
    assert editor.hints.count() == 0


def test_a_new_page_lists_like_titles_before_any_text(page):
    editor = SourceEditor(page, "Valley mills")
    expect(editor.panel.locator(".ext-dejawiki-related").get_by_role("link")).to_have_text([MILLS])


def test_the_source_opens_at_its_section_in_a_new_tab(page):
    editor = SourceEditor(page, "Elsewhere")
    editor.paste(f"{VOLUNTEERS}.")
    with page.expect_popup() as opened:
        editor.hints.get_by_role("link", name="Edit there instead").click()
    expect(opened.value.locator("#wpTextbox1")).to_have_value(f"== Restoration ==\n{VOLUNTEERS}.\n")
    assert editor.text() == f"{VOLUNTEERS}."


def test_the_credit_fits_a_summary_that_is_nearly_full(page):
    editor = SourceEditor(page, "Wordy", summary="🌊" * 490)
    editor.paste(f"{BELLS}.")
    editor.press("Credit in summary")
    summary = page.input_value("#wpSummary")
    assert len(summary) == 500
    assert re.fullmatch(r"🌊+…; Text from \[\[Parish church]] \(.*]]\)", summary)
    expect(editor.panel).to_contain_text("Its end was cut")


def test_the_panel_works_by_keyboard_and_speaks_to_screen_readers(page):
    editor = SourceEditor(page, "Valley mills")
    editor.paste(f"{BELLS.replace('painted', 'carved')}.")
    expect(editor.panel.get_by_role("status").last).to_contain_text("Parish church")

    def tab_to(name):
        for _ in range(12):
            page.keyboard.press("Tab")
            if page.evaluate("document.activeElement.textContent") == name:
                return page.keyboard.press("Enter")
        pytest.fail(f"The Tab key does not reach {name}")

    tab_to("Go to the hints on shared text")
    tab_to("Credit in summary")
    assert "Parish church" in page.input_value("#wpSummary")
    tab_to("Compare side by side")
    assert accessibility_faults(page, PANEL) == []
    tab_to("Select in the editor")
    expect(editor.box).to_be_focused()
    tab_to("Go to the hints on shared text")
    tab_to("Dismiss")
    editor.expect_state("dismissed")
    expect(editor.panel.locator(":focus")).to_have_count(1)


def test_hints_follow_a_switch_between_the_visual_and_the_2017_editor(wiki, browse):
    wiki.user("Eve").write("options", change="visualeditor-newwikitext=1")
    page = browse(wiki, wiki.user("Eve"))
    editor = VisualEditor(page, "Switched")
    editor.paste(f"{BELLS}.")
    editor.press("Credit in summary")
    page.evaluate("ve.init.target.switchToWikitextEditor( true )")
    expect(page.locator(".ve-ui-surface-source")).to_be_visible()
    expect(editor.hints).to_contain_text(["Parish church"])
    expect(editor.panel).to_have_count(1)
    page.click(".ve-ui-toolbar-saveButton")
    expect(page.locator(".ve-ui-mwSaveDialog-summary textarea").first).to_have_value(
        re.compile("Parish church")
    )


def test_the_preference_turns_the_panel_off(wiki, browse):
    page = browse(wiki, wiki.user("Cy"))
    page.goto("/index.php?title=Special:Preferences#mw-prefsection-editing")
    page.get_by_label("Tell me when text that I add").uncheck()
    with page.expect_navigation():
        page.click("#prefcontrol button")
    assert "ext.dejaWiki.sourceEditor" not in wiki.user("Cy").html("Anything", action="edit")
    assert "ext.dejaWiki.sourceEditor" in wiki.user("Ann").html("Anything", action="edit")
    with page.expect_response(re.compile("dejawikipanel")):
        page.goto("/index.php?title=Anything&veaction=edit&vehidebetadialog=1")
    page.wait_for_function("!$.active")
    assert page.locator(PANEL).count() == 0
