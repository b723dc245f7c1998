"""The backend's account and its session, on a private wiki."""

import ssl

import httpx
import pytest

from dejawiki.errors import InputError, UnavailableError
from dejawiki_workers.wiki.backend import Backend
from dejawiki_workers.wiki.client import WikiClient
from tests.chain.records import holders
from tests.chain.texts import page
from tests.servers.front import front, self_signed
from tests.servers.process import free_port
from tests.servers.wiki_api import ApiError

WIKI_SETTINGS = "$wgGroupPermissions['*']['read'] = $wgGroupPermissions['*']['edit'] = false;"

READS = {"pending": {}, "pages": {}, "texts": {"revids": 1}, "history": {"pageid": 1}}
WRITES = {"lease": {"pageids": 1}, "report": {"items": "[]"}}


@pytest.mark.parametrize("module", READS | WRITES)
def test_the_backends_modules_refuse_everyone_else(wiki, module):
    for person, code in ((wiki.anonymous, "readapidenied"), (wiki.admin, "permissiondenied")):
        with pytest.raises(ApiError) as refusal:
            person.post(f"dejawiki{module}", **(READS | WRITES)[module], token=wiki.admin.token())
        assert refusal.value.code in (code, "badtoken" if person is wiki.anonymous else code)


@pytest.mark.parametrize("module", WRITES)
def test_writes_need_the_csrf_token(desk, module):
    with pytest.raises(InputError, match="token"):
        desk.backend.client.get(f"dejawiki{module}", dict, **WRITES[module])


def test_the_account_cannot_edit(desk):
    with pytest.raises(InputError, match="refused edit"):
        desk.backend.client.post("edit", dict, title="By the backend", text="Text.")


def test_the_script_takes_over_nobodys_account(wiki):
    with pytest.raises(RuntimeError, match="belongs to someone else"):
        wiki.script("DejaWiki:CreateBackendAccount", "--name", "Admin")


def test_what_is_hidden_never_reaches_the_backend(desk):
    hidden = desk.wiki.user("Bob").edit("Diary", page("secret"), summary="A secret summary")
    moderator = desk.wiki.user("Sam", "sysop", "suppress")
    moderator.edit("Diary", "Nothing.")
    moderator.write("revisiondelete", type="revision", ids=hidden["newrevid"], hide="content|comment|user")
    deleted = moderator.edit("Notes", page("notes"))
    moderator.delete("Notes")

    assert set(desk.backend.texts([hidden["newrevid"], deleted["newrevid"]]).values()) == {None}
    first, _ = desk.backend.history(hidden["pageid"]).edits
    assert (first.user, first.summary, first.sha1) == ("", "", "")
    assert desk.backend.history(deleted["pageid"]).edits == ()


def test_an_expired_session_is_renewed(desk):
    desk.backend.pending()
    desk.wiki.sql("UPDATE bot_passwords SET bp_token = 'another'")
    desk.save("Ann", "After", page("after"))
    assert holders(desk.index, page("after")) == ["After"]


def test_a_lagging_wiki_is_asked_again(desk, monkeypatch):
    lag = httpx.Response(
        200, json={"error": {"code": "maxlag", "info": "Waiting"}}, headers={"Retry-After": "0"}
    )
    real, answers = httpx.Client.get, [lag, lag]
    monkeypatch.setattr(httpx.Client, "get", lambda *a, **k: answers.pop() if answers else real(*a, **k))
    assert desk.backend.pages([1]).pages[0].title == "Main Page"
    answers += [lag] * 9
    with pytest.raises(UnavailableError, match="just now"):
        desk.backend.pages([1])


@pytest.mark.parametrize(
    ("status", "body", "kind", "cause"),
    [
        (429, b'{"error": "Slow down"}', UnavailableError, "HTTP 429"),
        (502, b'{"message": "Bad gateway"}', UnavailableError, "HTTP 502"),
        (403, b'{"error": "Forbidden"}', InputError, "HTTP 403"),
        (403, b"<html>", InputError, "Let this machine through"),
    ],
)
def test_a_gateways_refusal_is_not_taken_for_the_wikis_answer(status, body, kind, cause):
    with front("", lambda _: (status, body)) as url, pytest.raises(kind, match=cause):
        Backend(WikiClient(url, "user", "password")).pending()


def test_a_report_that_php_drops_for_its_size_names_the_setting(desk):
    with pytest.raises(InputError, match="post_max_size"):
        desk.backend.client.post("dejawikireport", dict, items=" " * 33 * 2**20)
    assert "exceeds the limit" in desk.wiki.take_errors()


def test_a_wikis_certificate_is_checked_against_the_systems_authorities(tmp_path, monkeypatch):
    certificate = self_signed(tmp_path)
    with front("", lambda _: (503, b""), certificate) as url:
        with pytest.raises(UnavailableError, match="CERTIFICATE_VERIFY_FAILED"):
            Backend(WikiClient(url, "user", "password")).pending()
        monkeypatch.setattr(
            ssl.SSLContext, "load_default_certs", lambda self, _: self.load_verify_locations(certificate)
        )
        with pytest.raises(UnavailableError, match="HTTP 503"):
            Backend(WikiClient(url, "user", "password")).pending()


def test_a_broken_link_gets_one_line_without_the_password(desk):
    (user, password), url = desk.account, desk.wiki.api_url
    for address, secret, kind, cause in (
        (url, "x" * 32, InputError, "refused DEJAWIKI_WIKI_USER and DEJAWIKI_WIKI_PASSWORD"),
        (url.replace("api.php", "load.php"), password, InputError, "must name its api.php"),
        (
            f"http://me:{password}@127.0.0.1:{free_port()}/api.php",
            password,
            UnavailableError,
            "does not answer",
        ),
        ("wiki/api.php", password, InputError, "http"),
    ):
        with pytest.raises(kind, match=cause) as failure:
            Backend(WikiClient(address, user, secret)).pending()
        assert secret not in str(failure.value)
        assert "\n" not in str(failure.value)
