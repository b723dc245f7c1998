"""No page, API module, log entry or preview of the moderators' gives away what its reader may not see."""

import json
import re

import pytest

from tests.authors.test_secrecy import PRIVATE, restricted
from tests.chain.texts import paragraph
from tests.moderation.queue import MODERATORS, QUEUE, SETTINGS, STATES, cases, configure, copy
from tests.servers.wiki_api import ApiError

WIKI_SETTINGS = f"""{MODERATORS}
$wgGroupPermissions['tuner']['dejawiki-admin'] = true;
foreach ( [ 'deleterevision', 'suppressrevision', 'hideuser' ] as $right ) {{
    $wgGroupPermissions['sysop'][$right] = true;
}}
"""
TABS = [f"{QUEUE}{tab}" for tab in ("", "/backlog", "/style", "/1")]
ADMIN_TABS = [f"{SETTINGS}{tab}" for tab in ("", "/thresholds", "/history", "/explain", "/status")]
READS = {"query": {"list": "dejawikicases"}, "dejawikistyle": {"title": "Main Page"}}
ADMIN_READS = {f"dejawiki{name}": {} for name in ("settings", "preview", "explain", "status")}
WRITES = {"dejawikimoderate": {"ids": 1, "do": "claim"}}
ADMIN_WRITES = {"dejawikiconfigure": {"settings": '{"mode": "off"}'}, "dejawikiretry": {}}
BACKEND = {"dejawikiverdicts": {}, "dejawikimodel": {"model": "{}"}}


@pytest.fixture(scope="module")
def wiki(embedded_chain):
    copy(embedded_chain, "Ferry", "Crossing")
    return embedded_chain.wiki


@pytest.fixture(scope="module")
def trusted(wiki):
    """Has both of DejaWiki's rights, and none to see what is hidden."""
    return wiki.user("Tess", "moderator", "tuner")


def answer(user, action, **parameters):
    try:
        return user.write(action, **parameters)
    except ApiError as error:
        return error.code


def everything(user, case):
    """What every screen and module shows, also when asked about the case's copy."""
    revision = case["page"]["revid"]
    screens = [(QUEUE, {"state": state}) for state in STATES] + [(tab, {}) for tab in ADMIN_TABS]
    screens += [(f"{QUEUE}/{case['id']}", {}), (QUEUE, {"judged": case["id"]}), ("Special:Log/dejawiki", {})]
    screens += [(f"{SETTINGS}/explain", {"revision": revision}), (f"{SETTINGS}/thresholds", {"queue": "1"})]
    shown = [user.html(title, **query) for title, query in screens]
    shown += [
        answer(user, "query", list="dejawikicases|logevents", letype="dejawiki", dwcstate=STATES),
        cases(user, prop="evidence|actions|rules"),
        answer(user, "dejawikiexplain", revid=revision),
        answer(user, "dejawikistyle", title=case["page"]["title"]),
        answer(user, "dejawikisettings", history=50),
        answer(user, "dejawikipreview", threshold=1),
        answer(user, "dejawikistatus"),
        answer(user, "dejawikipanel", title=case["page"]["title"]),
        user.html(f"Special:CreditSource/{case['id']}"),
    ]
    return json.dumps(shown)


def counts(user):
    preview = user.get("dejawikipreview")["dejawikipreview"]
    return len(cases(user)), preview["present"], preview["curve"]


def delete(wiki, side, suppressed):
    """Only the form can suppress a page."""
    title = side["title"]
    token = re.search(r'value="(\w+\+\\)"', wiki.admin.html(title, action="delete"))[1]
    form = {"wpEditToken": token, "wpConfirmationRevId": side["revid"]}
    form |= {"wpSuppress": 1} if suppressed else {}
    wiki.admin.http.post("/index.php", params={"title": title, "action": "delete"}, data=form)
    log = wiki.admin.get("query", list="logevents", letitle=title, letype="delete")["query"]["logevents"]
    assert len(log) == (not suppressed)


def stored_text(wiki):
    query = "SELECT dwe_data text FROM dejawiki_evidence UNION SELECT dwr_text FROM dejawiki_rule"
    return json.dumps(wiki.sql(query))


@pytest.mark.parametrize("private", [False, True])
def test_people_without_the_right_are_refused_on_every_page_and_in_the_api(wiki, private):
    moderator, user = wiki.user("Mo", "moderator"), wiki.user("Ann")
    wiki.admin.write("dejawikimoderate", ids=1, do="takeover")
    wiki.anonymous.token()
    with wiki.configured(PRIVATE if private else ""):
        for person in (wiki.anonymous, user, moderator):
            for tab in ADMIN_TABS + (TABS if person is not moderator else []):
                html = person.html(tab)
                assert re.search("Permission error|Login required", html)
                assert "Ferry" not in html
            refused = ADMIN_READS | ADMIN_WRITES | BACKEND | ({} if person is moderator else READS | WRITES)
            codes = {answer(person, action, **parameters) for action, parameters in refused.items()}
            assert codes <= {"permissiondenied", "readapidenied"}
            assert ("took over" in person.html("Special:Log", type="dejawiki")) == (person is moderator)
            assert "took over" not in person.html("Special:Log") or person is moderator
        assert "Ferry" in moderator.html(QUEUE)
    wiki.admin.write("dejawikimoderate", ids=1, do="unclaim")


def test_a_write_without_its_token_changes_nothing(wiki):
    def present():
        return cases(wiki.admin), wiki.admin.get("dejawikisettings")

    before = present()
    for action, parameters in (WRITES | ADMIN_WRITES).items():
        with pytest.raises(ApiError, match="badtoken"):
            wiki.admin.post(action, **parameters, token="forged")
    verdict = {"ids": 1, "do": "verdict", "right": "no", "done": "nothing"}
    general = {"mode": "off", "floodLimit": 1, "minWords": 1, "queueMinWords": 1, "keepThreshold": 0.5}
    forms = {
        QUEUE: verdict,
        f"{QUEUE}/1": verdict,
        SETTINGS: general,
        f"{SETTINGS}/thresholds": {"save": "thresholds", "queue": 0.1},
        f"{SETTINGS}/history": {"rollback": 0},
        f"{SETTINGS}/status": {"retry": 0},
    }
    for title, fields in forms.items():
        sent = wiki.admin.http.post(f"/index.php?title={title}", data=fields | {"wpEditToken": "forged"})
        assert not sent.history
        wiki.admin.html(title, **fields, wpEditToken=wiki.admin.token())
    assert present() == before


def test_a_restricted_page_is_neither_shown_nor_counted_nor_lost_from_the_settings(
    embedded_chain, wiki, trusted
):
    before = counts(trusted)
    case = copy(embedded_chain, "Secret vault", "Cellar")
    wiki.admin.write("dejawikimoderate", ids=case["id"], do="verdict", right="yes", done="boilerplate")
    hidden = wiki.admin.edit("Secret list", "Names")["pageid"]
    configure(wiki, excludedPages=[hidden], families=[["Secret list", "Other"]])
    assert "Secret vault" in everything(trusted, case)
    with wiki.configured(restricted("^Secret")):
        seen = everything(trusted, case)
        assert "Secret" not in seen
        assert paragraph("Secret vault")[:40] not in seen
        assert counts(trusted) == before
        refusals = trusted.write("dejawikimoderate", ids=[case["id"], 9999], do="undo")["dejawikimoderate"]
        assert [refusal["code"] for refusal in refusals["refused"]] == ["dejawiki-case-missing"] * 2

        trusted.write("dejawikiconfigure", settings='{"excludedPages": [1]}')
        assert wiki.admin.get("dejawikisettings")["dejawikisettings"]["settings"]["excludedPages"] == [
            1,
            hidden,
        ]
        [own] = cases(wiki.admin, ids=case["id"], prop="actions")
        assert own["actions"] == {}


@pytest.mark.parametrize("suppressed", [False, True])
def test_a_deleted_pages_title_and_text_leave_the_cases(embedded_chain, wiki, trusted, suppressed):
    title = f"Doomed {suppressed}"
    before = counts(trusted)
    case = copy(embedded_chain, title, f"Heir {suppressed}")
    wiki.admin.write("dejawikimoderate", ids=case["id"], do="verdict", right="yes", done="boilerplate")
    text = paragraph(title)[:40]
    assert text in stored_text(wiki)
    with embedded_chain.service.down():
        delete(wiki, case["source"], suppressed)
        assert text not in stored_text(wiki)
    seen = everything(trusted, case)
    assert "Doomed" not in seen
    assert text not in seen
    assert counts(trusted) == before


def test_a_hidden_revisions_text_leaves_the_cases(embedded_chain, wiki, trusted):
    case = copy(embedded_chain, "Diary", "Gossip")
    wiki.admin.write("dejawikimoderate", ids=case["id"], do="verdict", right="yes", done="removed")
    wiki.admin.edit("Gossip", "Nothing to see.")
    wiki.admin.write("revisiondelete", type="revision", ids=case["page"]["revid"], hide="content")
    text = paragraph("Diary")[:40]
    assert text not in stored_text(wiki)
    assert text not in everything(trusted, case)
    assert answer(trusted, "dejawikiexplain", revid=case["page"]["revid"]) == "dejawiki-page-unreadable"


def test_hidden_names_and_summaries_are_not_shown_and_cannot_be_searched_for(embedded_chain, wiki, trusted):
    wiki.admin.edit("Well", paragraph("well"))
    embedded_chain.settle()
    rude = wiki.user("Rudename", "moderator", "tuner")
    rude.edit("Spring", paragraph("well"), summary="Rudeword")
    embedded_chain.settle()
    [case] = cases(trusted, editor="Rudename")
    rude.write("dejawikimoderate", ids=case["id"], do="takeover")
    rude.write("dejawikiconfigure", settings='{"floodLimit": 99}')
    assert "Rudename" in everything(trusted, case)

    wiki.admin.write("block", user="Rudename", expiry="never", hidename=True)
    assert "Rude" not in everything(trusted, case)
    assert cases(trusted, editor="Rudename") == []
    assert len(cases(trusted, page="Spring")) == 1


def test_markup_in_titles_passages_and_reasons_stays_text(embedded_chain, wiki, trusted, browse):
    markup = '<img src=x onerror="alert(1)"> {{PAGENAME}} [[Link]]'
    text = f"{paragraph('markup')} <nowiki>{markup}</nowiki> {paragraph('more markup')}"
    case = copy(embedded_chain, "''Quoted'' \" onclick=\"alert(1)", "Tom & Jerry $1 ''too''", text)
    trusted.write("dejawikiconfigure", settings=json.dumps({"boilerplate": [markup]}), reason=markup)
    window = browse(wiki, trusted)
    shown = {
        QUEUE: "Tom & Jerry $1 ''too'' ← ''Quoted'' \" onclick=\"alert(1)",
        f"{QUEUE}/{case['id']}": markup,
        f"{SETTINGS}/history": f"Boilerplate {markup}\n{markup}",
        f"{SETTINGS}/explain&revision={case['page']['revid']}": "of Tom & Jerry $1 ''too''",
        f"{QUEUE}&editor={markup}&category={markup}": "No cases match",
    }
    for address, words in shown.items():
        window.goto(f"/index.php?title={address}")
        content = window.locator("#mw-content-text")
        assert words in content.inner_text()
        assert content.locator("img, i, script, [onclick], [onerror]").count() == 0
