"""What only a search server can do to an index: shed load, lose shards, and run writes out of turn."""

import json

import httpx
import pytest

from dejawiki.errors import InputError, UnavailableError
from dejawiki.index import Entry
from dejawiki_search.server import Connection, ServerIndex
from tests.search.entries import SITE, entry, found
from tests.servers.front import front


@pytest.fixture
def server(opensearch):
    with httpx.Client(base_url=opensearch.url, timeout=120) as client:
        yield client


@pytest.fixture
def index(opensearch, index_name):
    index = ServerIndex(Connection(opensearch.url, index_name))
    index.set_site(SITE)
    return index


@pytest.fixture
def through(opensearch, index, index_name):
    """`through(path, answer, use)` uses the index while `answer` takes the first request for that path."""

    def run(path, answer, use):
        taken = []

        def gate(request):
            if path not in request.path:
                return None
            taken.append(request)
            return answer(request) if len(taken) == 1 else None

        with front(opensearch.url, gate) as url:
            return use(ServerIndex(Connection(url, index_name)))

    return run


def reply(status, body):
    return lambda _: (status, json.dumps(body).encode())


REJECTED = {"status": 429, "error": {"type": "es_rejected_execution_exception", "reason": "queue is full"}}


@pytest.mark.parametrize("answer", [reply(429, REJECTED), reply(200, {"items": [{"index": REJECTED}] * 3})])
def test_a_write_that_the_server_sheds_is_sent_again(index, through, answer):
    assert through("_bulk", answer, lambda slow: slow.write([entry(1, 1, "mill")])) == 1
    assert found(index, "mill") == ["mill"]


def test_a_query_that_fails_with_500_is_not_sent_again(through):
    failure = {
        "status": 500,
        "error": {"type": "too_many_nested_clauses", "reason": "maxClauseCount\nis 1024"},
    }
    with pytest.raises(UnavailableError, match="maxClauseCount is 1024"):
        through("_msearch", reply(200, {"responses": [failure]}), lambda slow: found(slow, "mill"))


def test_an_answer_that_lacks_a_shard_is_not_believed(index, through):
    index.write([entry(1, 1, "mill")])
    partial = {"responses": [{"status": 200, "_shards": {"total": 2, "successful": 1}}]}
    assert through("_msearch", reply(200, partial), lambda slow: found(slow, "mill")) == ["mill"]


def test_an_answer_that_the_clusters_time_limit_cut_short_is_not_believed(index, through):
    def cut_short(request):
        flag = {"timed_out": True} if "responses.timed_out" in request.path else {}
        return 200, json.dumps({"responses": [{"status": 200, **flag}]}).encode()

    index.write([entry(1, 1, "mill")])
    assert through("_msearch", cut_short, lambda slow: found(slow, "mill")) == ["mill"]


def test_a_full_disk_is_reported_and_the_write_can_be_repeated(index, index_name, server):
    def block(value):
        server.put(
            f"/{index_name}/_settings", json={"index.blocks.read_only_allow_delete": value}
        ).raise_for_status()

    block(True)
    with pytest.raises(UnavailableError, match="disk"):
        index.write([entry(1, 1, "mill")])
    block(None)
    assert index.write([entry(1, 1, "mill")]) == 1


def test_a_delayed_write_revives_nothing_once_the_server_has_forgotten_the_deletion(
    index, index_name, server, through
):
    server.put(f"/{index_name}/_settings", json={"gc_deletes": "0s"}).raise_for_status()
    index.write([entry(1, 1, "secret")])

    def overtake(_):
        index.write([Entry(1, 3)])

    assert through("_bulk", overtake, lambda slow: slow.write([entry(1, 2, *["secret"] * 20)])) == 0
    assert found(index, "secret") == []
    assert index.sources([1]) == {}


def test_a_newer_write_clears_what_an_older_one_slipped_in_before_it(index, through):
    def overtake(_):
        index.write([entry(1, 1, *["old"] * 20)])

    assert through("_bulk", overtake, lambda slow: slow.write([entry(1, 2, "new")])) == 1
    assert found(index, "old", "new") == ["new"]


def test_a_write_that_was_cut_short_has_no_head_and_is_cleared_by_the_next(index, server, through):
    def half(request):
        lines = b"".join(request.body.splitlines(keepends=True)[:40])
        server.post(request.path, content=lines, headers={"content-type": "application/x-ndjson"})
        return 500, b""

    with pytest.raises(UnavailableError):
        through("_bulk", half, lambda slow: slow.write([entry(1, 1, *["old"] * 30)]))
    assert index.heads([1]) == {}
    index.write([entry(1, 2, "new")])
    assert found(index, "old", "new") == ["new"]


def test_a_write_never_recreates_a_deleted_index(index, index_name, server, through):
    def delete(_):
        server.delete(f"/{index_name}.first").raise_for_status()

    with pytest.raises(InputError, match="no index"):
        through("_bulk", delete, lambda slow: slow.write([entry(1, 1, "mill")]))
    assert server.get(f"/{index_name}*").json() == {}


def test_nor_does_a_write_that_only_takes_back_its_blocks(opensearch, index, index_name, server):
    steps = [lambda: index.write([Entry(1, 2)]), lambda: server.delete(f"/{index_name}.first")]

    def gate(request):
        if "_bulk" in request.path:
            steps.pop(0)()

    with front(opensearch.url, gate) as url, pytest.raises(InputError, match="no index"):
        ServerIndex(Connection(url, index_name)).write([entry(1, 1, "mill")])
    assert server.get(f"/{index_name}*").json() == {}


def test_a_rebuild_clears_away_an_abandoned_one_and_the_old_index(opensearch, index, index_name, server):
    abandoned = index.rebuild(SITE)
    abandoned.__enter__().write([entry(1, 1, "abandoned")])
    with ServerIndex(Connection(opensearch.url, index_name, shards=3, replicas=1)).rebuild(SITE) as fresh:
        fresh.write([entry(1, 1, "mill")])
    with pytest.raises(InputError):
        abandoned.__exit__(None, None, None)
    (only,) = server.get(f"/{index_name}*/_settings").json().values()
    settings = only["settings"]["index"]
    assert (settings["number_of_shards"], settings["number_of_replicas"]) == ("3", "1")
    assert found(index, "mill", "abandoned") == ["mill"]


def test_another_programs_index_is_neither_used_nor_replaced(opensearch, index_name, server):
    server.put(f"/{index_name}/_doc/1", json={"text": "theirs"}).raise_for_status()
    index = ServerIndex(Connection(opensearch.url, index_name))
    for use in (index.site, lambda: index.set_site(SITE), index.rebuild(SITE).__enter__):
        with pytest.raises(InputError, match="not DejaWiki's"):
            use()
    assert server.get(f"/{index_name}/_doc/1").json()["found"]
