"""What authors are shown never gives a hidden page away, and never runs as markup."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.authors.editors import SourceEditor
from tests.authors.news import ECHO, cases, notices
from tests.authors.texts import BELLS, CHEESE, FORD, MILLS, OBSERVATORY, ORCHARD, OTTERS, VOLUNTEERS, publish
from tests.chain.texts import paragraph
from tests.servers.dejawiki_processes import Service
from tests.servers.process import wait_for
from tests.servers.wiki_api import ApiError

WIKI_SETTINGS = """
$wgGroupPermissions['moderator']['dejawiki-moderate'] = true;
$wgGroupPermissions['sysop']['deleterevision'] = $wgGroupPermissions['sysop']['suppressrevision'] = true;
$wgGroupPermissions['sysop']['viewsuppressed'] = true;
"""
PRIVATE = "$wgGroupPermissions['*']['read'] = $wgGroupPermissions['*']['edit'] = false;"
SECRET = "Secret observatory"
UNSEEN = (
    "Tram drivers once swapped their caps at the depot gate, because the company issued a different badge "
    "for each route and fined anybody caught wearing the wrong one after the morning inspection."
)


def restricted(pattern):
    """Settings under which only Admin reads the matching pages."""
    return f"""$wgHooks['getUserPermissionsErrorsExpensive'][] = $wgHooks['getUserPermissionsErrors'][] =
        static function ( $title, $user, $action, &$result ) {{
            if ( preg_match( '/{pattern}/', $title->getPrefixedText() ) && $user->getName() !== 'Admin' ) {{
                $result = 'badaccess-group0';
                return false;
            }}
        }};"""


@pytest.fixture(scope="module")
def wiki(embedded_chain):
    publish(embedded_chain)
    publish(embedded_chain, {SECRET: f"{OBSERVATORY}."})
    return embedded_chain.wiki


@pytest.fixture(scope="module")
def viewers(wiki):
    return [wiki.anonymous, wiki.user("Ann"), wiki.user("Mo", "moderator")]


def check(viewer, text, title="New page", **parameters):
    return viewer.post("dejawikicheck", title=title, text=text, **parameters)["dejawikicheck"]


def titles(answer):
    return [hint["title"] for hint in answer["hints"]]


def preview(viewer, text):
    form = {"wpTextbox1": text, "wpPreview": 1, "wpUnicodeCheck": "ℳ𝒲♥𝓊𝓃𝒾𝒸ℴ𝒹ℯ", "wpUltimateParam": 1}
    html = viewer.http.post("/index.php?title=New_page&action=submit", data=form).text
    return re.search(r'<section class="ext-dejawiki-panel.*?</section>', html, re.S)[0]


def comparison(viewer, **sides):
    return viewer.html("Special:CompareForDuplicates", **sides)


def assert_hidden(viewer, text, title, revision):
    assert check(viewer, text) == check(viewer, UNSEEN)
    assert preview(viewer, text) == preview(viewer, UNSEEN)
    assert title not in check(viewer, "", title=f"The {title}")["related"]
    html = comparison(viewer, rev1=revision, rev2=revision)
    assert "no such page or revision" in html
    assert title not in html


def latest(wiki, title):
    return wiki.admin.get("query", prop="info", titles=title)["query"]["pages"][0]["lastrevid"]


def test_a_draft_equal_to_a_restricted_page_gets_the_answer_of_a_clean_draft(wiki, viewers):
    assert SECRET in check(viewers[1], "", title=f"The {SECRET}")["related"]
    revision = latest(wiki, SECRET)
    with wiki.configured(restricted("^Secret")):
        for viewer in viewers:
            assert_hidden(viewer, OBSERVATORY, SECRET, revision)
            assert "no such page or revision" in comparison(viewer, page1=SECRET, page2=MILLS)
            editor = viewer.http.get(
                f"/index.php?title=Special:EditPassage&page={SECRET}&revision={revision}"
            )
            assert "section" not in editor.url.params
            # The page's own text would make the draft "too short" exactly when it is guessed right.
            with pytest.raises(ApiError, match="dejawiki-off"):
                check(viewer, OBSERVATORY, title=SECRET)
            assert check(viewer, OBSERVATORY, title=MILLS, oldid=revision)["state"] == "clean"
        (hint,) = check(wiki.admin, OBSERVATORY)["hints"]
    assert hint["title"] == SECRET
    assert (hint["credit"], hint["passages"][0]["link"]) == (None, None)
    assert not re.search("Credit in summary|Replace with a link", hint["html"])


def test_hidden_rivals_do_not_sway_a_visible_hint(wiki, viewers, embedded_chain):
    draft = BELLS.replace("evenings", "nights").replace("painted", "carved")
    alone = check(viewers[1], draft)
    assert titles(alone) == ["Parish church"]
    publish(embedded_chain, {f"Rival {number}": f"{draft}." for number in range(12)})
    with wiki.configured(restricted("^Rival")):
        assert [check(viewer, draft) for viewer in viewers] == [alone] * 3
        assert check(wiki.admin, draft) != alone
        assert [cases(viewer, "Parish church") for viewer in viewers] == [[]] * 3


def test_deleted_and_suppressed_text_is_gone_before_the_index_knows(wiki, viewers, embedded_chain, tmp_path):
    revisions = publish(embedded_chain, dict.fromkeys(["Deleted", "Hidden", "Suppressed"], f"{ORCHARD}."))
    shutil.copytree(embedded_chain.settings.data, tmp_path / "index")
    with Service(tmp_path) as lagging, wiki.configured(lagging.wiki_settings):
        assert sorted(titles(check(viewers[1], ORCHARD))) == sorted(revisions)
        wiki.admin.delete("Deleted")
        for title, suppress in [("Hidden", "no"), ("Suppressed", "yes")]:
            wiki.admin.edit(title, "Removed.")
            wiki.admin.write(
                "revisiondelete", type="revision", ids=revisions[title], hide="content", suppress=suppress
            )
        for viewer in viewers:
            assert check(viewer, ORCHARD) == check(viewer, UNSEEN)
            assert preview(viewer, ORCHARD) == preview(viewer, UNSEEN)
            for title, revision in revisions.items():
                assert "no such page or revision" in comparison(viewer, rev1=revision, rev2=revision)
                assert check(viewer, ORCHARD, title=title, oldid=revision)["state"] == "clean"


def test_a_private_wiki_tells_visitors_nothing_and_members_all(wiki, viewers):
    visitor, *members = viewers
    with wiki.configured(PRIVATE):
        with pytest.raises(ApiError, match="readapidenied"):
            check(visitor, FORD)
        with pytest.raises(ApiError, match="readapidenied"):
            cases(visitor, MILLS)
        assert "Login required" in comparison(visitor, page1=MILLS, page2=MILLS)
        assert "Login required" in visitor.html("Special:CreditSource/1")
        assert "Login required" in visitor.html("New page", action="submit")
        for member in members:
            assert MILLS in check(member, FORD)["hints"][0]["credit"]
        with wiki.configured("$wgWhitelistRead = [ 'Welcome' ];"):
            assert check(members[0], FORD, title="Welcome")["hints"][0]["credit"] is None
        with wiki.configured(restricted("^Secret")):
            assert check(wiki.admin, OBSERVATORY)["hints"][0]["credit"] is None


def test_cases_and_notices_follow_the_source_into_hiding(wiki, viewers, embedded_chain):
    ann = viewers[1]
    with wiki.configured(ECHO):
        ann.edit("Otter watching", f"{OTTERS}.")
        wait_for(lambda: notices(ann), "the notice")
        (case,) = cases(ann, "Otter watching")
        credit = f"Special:CreditSource/{case['id']}"
        assert "River Lenn" in ann.html(credit)

        with wiki.configured(restricted("^(River|Tunnel)")):
            assert notices(ann) == []
            for viewer in viewers:
                assert cases(viewer, "Otter watching") == []
                assert "There is no open case" in viewer.html(credit)
                with pytest.raises(ApiError, match="dejawiki-credit-closed"):
                    viewer.write("dejawikicredit", id=case["id"])
            assert "its history cannot name it" in wiki.admin.html(credit)
            before = latest(wiki, "Otter watching")
            wiki.admin.http.post("/index.php", data={"title": credit, "wpEditToken": wiki.admin.token()})
            with pytest.raises(ApiError, match="dejawiki-unnameable"):
                wiki.admin.write("dejawikicredit", id=case["id"])
            assert latest(wiki, "Otter watching") == before


@pytest.mark.parametrize("way", ["deleted", "suppressed"])
@pytest.mark.parametrize("echo", [False, True])
def test_a_notice_that_is_not_yet_read_goes_with_its_source(wiki, embedded_chain, way, echo):
    source = f"Vanishing {way} {echo}"
    revision = publish(embedded_chain, {source: paragraph(source)})[source]
    author = wiki.user(f"Reader {way} {echo}")

    def unread():
        options = author.get("query", meta="userinfo", uiprop="options")["query"]["userinfo"]["options"]
        return notices(author) if echo else options.get("dejawiki-notice")

    with wiki.configured(ECHO if echo else ""):
        author.edit(f"Echoing {way} {echo}", paragraph(source))
        wait_for(unread, "the notice")
        with embedded_chain.service.down():
            if way == "deleted":
                wiki.admin.delete(source)
            else:
                wiki.admin.edit(source, "Removed.")
                wiki.admin.write(
                    "revisiondelete", type="revision", ids=revision, hide="content", suppress="yes"
                )
            assert "Vanishing" not in author.html(MILLS)
            assert not echo or notices(author) == []
            assert cases(author, f"Echoing {way} {echo}") == []


def test_an_author_who_cannot_read_the_source_gets_no_notice(wiki, embedded_chain):
    bob = wiki.user("Bob")
    only_bob = restricted("^Tunnel").replace("!== 'Admin'", "=== 'Bob'")
    with wiki.configured(ECHO + only_bob):
        bob.edit("Cheese board", f"{CHEESE}.")
        embedded_chain.settle()
        assert cases(wiki.admin, "Cheese board")
        bob.edit("Open day", f"{VOLUNTEERS}.")
        wait_for(lambda: notices(bob), "the notice of the later save")
    with wiki.configured(ECHO):
        assert ["Open day" in notice["header"] for notice in notices(bob)] == [True]


def test_a_draft_is_neither_stored_nor_logged(wiki, viewers, embedded_chain):
    log = wiki.folder / "debug.log"
    with wiki.configured(f"$wgDebugLogFile = $wgDebugLogGroups['api'] = '{log}';"):
        check(viewers[1], f"Quagmirical. {FORD}")
        with embedded_chain.service.down(), pytest.raises(ApiError, match="dejawiki-unavailable"):
            check(viewers[1], f"Quagmirical. {FORD}")
        check(viewers[1], f"Quagmirical. {FORD}")
    assert "action=dejawikicheck" in log.read_text()
    token = embedded_chain.service.settings["token"].encode()
    for file in (path for path in wiki.folder.rglob("*") if path.is_file() and "root" not in path.parts):
        assert b"uagmiric" not in file.read_bytes(), file
        assert file.suffix != ".log" or token not in file.read_bytes(), file


def test_markup_in_titles_headings_passages_and_summaries_stays_text(wiki, embedded_chain, browse):
    title = """Tom's ''"trams"'' & $1 $2 onclick=alert(1)"""
    tag = "<img src=x onerror=alert(1)>"
    escaped = tag.replace("<", "&lt;")
    text = UNSEEN.replace("caps", f"caps {escaped}")
    publish(embedded_chain, {title: f"== {escaped} ]] &#123;&#123;x}}}} ==\n{text}"})
    dee = wiki.user("Dee")
    page = browse(wiki, dee)
    injected = page.locator("#bodyContent img[src=x], #bodyContent [onclick], #bodyContent i")

    editor = SourceEditor(page, "Trams", summary=tag)
    editor.paste(text)
    editor.compare()
    expect(editor.hints.locator(".ext-dejawiki-headline")).to_contain_text(f"{title}, section “{tag}")
    expect(editor.hints.locator(".ext-dejawiki-side-text")).to_contain_text([tag, tag])
    editor.press("Credit in summary")
    assert page.input_value("#wpSummary").startswith(f"{tag}; Text from [[{title}]]")
    assert injected.count() == 0
    editor.press("Replace with a link")
    assert editor.text() == f"See [[{title}]]."

    dee.edit("Trams", text)
    embedded_chain.settle()
    (case,) = cases(dee, "Trams")
    wait_for(lambda: page.goto("/index.php?title=Trams") and page.locator(".ext-dejawiki-notice").count())
    for address in [
        None,
        f"Special:CreditSource/{case['id']}",
        f"Special:CompareForDuplicates&rev1={case['revid']}&rev2={case['otherrevid']}",
        "Trams&action=edit",
    ]:
        if address:
            page.goto(f"/index.php?title={address}")
        expect(page.locator("#bodyContent")).to_contain_text(title)
        assert injected.count() == 0
