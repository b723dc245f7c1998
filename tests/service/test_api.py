import os
import signal
from contextlib import suppress
from pathlib import Path

import httpx
import pytest

from dejawiki_service import sample
from dejawiki_service.wire import LARGEST_REQUEST
from tests.core.check.texts import MILL, MILL_REWRITTEN
from tests.servers.dejawiki_processes import Service, run_dejawiki


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    folder = tmp_path_factory.mktemp("service")
    assert run_dejawiki("index", sample.WIKI, data=folder / "index").returncode == 0
    with Service(folder) as running:
        yield running


def test_a_check_has_the_documented_shape(service):
    answer = service.http.post(
        "/v1/check", json={"id": 7, "title": "Ford", "text": MILL, "base": None}
    ).json()
    (suggestion,) = answer["suggestions"]
    assert (answer["id"], answer["status"], answer["related"]) == (7, "checked", [])
    assert (suggestion["title"], suggestion["kind"]) == ("Mills of the valley", "copy")
    assert suggestion["dimensions"] == {"content": 1, "structure": 1, "style": 1}
    assert suggestion["passages"][0]["draft"] == [0, len(MILL)]


def test_a_long_draft_gets_the_same_answer(service):
    short, long = (
        service.http.post("/v1/check", json={"text": MILL + "\n" * blank}).json() for blank in (0, 200_000)
    )
    assert long["suggestions"] == short["suggestions"] != []


def test_a_killed_checker_is_replaced(service):
    checkers = [
        pid for pid in service.children() if b"spawn_main" in Path(f"/proc/{pid}/cmdline").read_bytes()
    ]
    assert checkers
    for pid in checkers:
        with suppress(ProcessLookupError):
            os.kill(pid, signal.SIGKILL)
    assert service.http.post("/v1/check", json={"text": MILL}).json()["suggestions"]


def test_two_texts_are_compared(service):
    comparison = service.http.post("/v1/compare", json={"draft": MILL_REWRITTEN, "source": MILL}).json()
    assert (comparison["kind"], len(comparison["passages"])) == ("heavy_rewrite", 1)


def test_style_status_and_metrics_answer(service):
    assert service.http.post("/v1/style", json={"text": MILL}).json() == {"stretches": []}
    assert service.http.get("/v1/status").json()["pages"] == 7
    assert 'dejawiki_http_answers_total{path="/v1/status",status="200"}' in service.http.get("/metrics").text


@pytest.mark.parametrize("authorization", [b"", b"Bearer ", b"Bearer wrong", "Bearer é".encode()])
def test_only_the_health_check_answers_without_the_token(service, authorization):
    with httpx.Client(base_url=service.url, headers={"Authorization": authorization.strip()}) as stranger:
        posts = [stranger.post(f"/v1/{path}", json={"text": MILL}) for path in ("check", "compare", "style")]
        gets = [stranger.get(path) for path in ("/v1/status", "/metrics")]
        assert {response.status_code for response in posts + gets} == {401}
        assert stranger.get("/healthz").status_code == 200


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"{", "truncated"),
        (b"[]", "Expected `object`"),
        (b"{}", "missing required field `text`"),
        (b'{"text": 5}', "$.text"),
        (b'{"text": "\xe9"}', "utf-8"),
        (b'{"text": "", "policy": {"threshold": 2}}', "$.policy.threshold"),
        (b'{"text": ' + b"[" * 100_000, "nested too deeply"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_malformed_request_gets_its_cause(service, body, cause):
    response = service.http.post("/v1/check", content=body)
    assert response.status_code == 400
    assert cause in response.json()["error"]


def test_a_request_past_the_size_limit_is_refused(service):
    assert service.http.post("/v1/check", content=b" " * (LARGEST_REQUEST + 1)).status_code == 413


def test_it_listens_on_loopback_and_logs_neither_drafts_nor_its_token(service):
    service.http.post("/v1/check", json={"text": MILL})
    assert "Listening on 127.0.0.1" in service.log
    assert "shallow ford" not in service.log
    assert service.settings["token"] not in service.log


def test_it_does_not_start_without_a_token_or_on_a_taken_port(service, tmp_path):
    assert "DEJAWIKI_TOKEN" in run_dejawiki("serve", data=tmp_path).stderr
    taken = run_dejawiki("serve", data=tmp_path, token="secret", port=service.port)
    assert (taken.returncode, taken.stderr.count("\n")) == (1, 1)
    assert "in use" in taken.stderr


def test_an_empty_index_is_not_called_clean(tmp_path):
    with Service(tmp_path) as empty:
        assert empty.http.post("/v1/check", json={"text": MILL}).json()["status"] == "failed"
