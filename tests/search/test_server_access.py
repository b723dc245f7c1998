"""Reaching a search server: addresses, credentials and certificates."""

from base64 import b64encode

import pytest

from dejawiki.errors import InputError, UnavailableError
from dejawiki_search.server import Connection, ServerIndex
from tests.search.entries import SITE, entry, found
from tests.servers.front import front, self_signed
from tests.servers.process import HOST, free_port

PASSWORD = "sécret: 100%"
API_KEY = b64encode(b"id:secret").decode()
ADMITTED = {f"Basic {b64encode(f'deja:{PASSWORD}'.encode()).decode()}", f"ApiKey {API_KEY}"}


def guard(request):
    return None if request.headers.get("authorization") in ADMITTED else (401, b"Unauthorized")


@pytest.fixture(scope="module")
def certificate(tmp_path_factory):
    return self_signed(tmp_path_factory.mktemp("certificate"))


@pytest.fixture(scope="module")
def secured(opensearch, certificate):
    with front(opensearch.url, guard, certificate) as url:
        yield url


@pytest.mark.parametrize(
    ("in_address", "credentials"),
    [
        ("", {"user": "deja", "password": PASSWORD}),
        ("", {"api_key": API_KEY}),
        ("deja:s%C3%A9cret%3A%20100%25@", {}),
    ],
)
def test_a_secured_server_is_used_with_its_ca_file(secured, certificate, index_name, in_address, credentials):
    url = secured.replace("//", f"//{in_address}")
    index = ServerIndex(Connection(url, index_name, ca_file=str(certificate), **credentials))
    index.set_site(SITE)
    index.write([entry(1, 1, "mill")])
    assert found(index, "mill") == ["mill"]


def test_wrong_credentials_are_named_and_not_shown(secured, certificate):
    connection = Connection(secured.replace("//", "//deja:hunter2@"), ca_file=str(certificate))
    with pytest.raises(InputError, match="refused the credentials") as refusal:
        ServerIndex(connection).site()
    assert "hunter2" not in f"{refusal.value} {connection!r}"


def test_an_unknown_certificate_is_refused(secured):
    with pytest.raises(InputError, match=r"TLS handshake.*DEJAWIKI_SEARCH_CA_FILE"):
        ServerIndex(Connection(secured, api_key=API_KEY)).site()


def test_a_trusted_certificate_for_another_host_is_refused(tmp_path):
    other = self_signed(tmp_path, "127.0.0.2")
    with front("", guard, other) as url, pytest.raises(InputError, match="TLS handshake"):
        ServerIndex(Connection(url, ca_file=str(other))).site()


def test_a_server_that_is_down_is_named():
    url = f"http://{HOST}:{free_port()}"
    with pytest.raises(UnavailableError, match=f"{url} cannot be reached"):
        ServerIndex(Connection(url)).site()


@pytest.mark.parametrize("status", [200, 301, 404])
def test_another_kind_of_server_is_not_taken_for_an_empty_index(status):
    with (
        front("", lambda _: (status, b"<html>")) as url,
        pytest.raises(InputError, match="DEJAWIKI_SEARCH_URL"),
    ):
        ServerIndex(Connection(url)).site()


@pytest.mark.parametrize(
    ("mistake", "variable"),
    [
        ({"url": "deja:hunter2@localhost"}, "SEARCH_URL"),
        ({"url": "ftp://localhost:9200"}, "SEARCH_URL"),
        ({"index": "wiki*"}, "INDEX"),
        ({"index": "_all"}, "INDEX"),
        ({"password": "hunter2"}, "SEARCH_USER"),
        ({"api_key": "id:hunter2"}, "SEARCH_API_KEY"),
        ({"api_key": API_KEY, "user": "deja", "password": "hunter2"}, "SEARCH_API_KEY"),
        ({"ca_file": "missing.pem"}, "SEARCH_CA_FILE"),
        ({"ca_file": __file__}, "SEARCH_CA_FILE"),
        ({"url": "http://localhost:9200", "ca_file": __file__}, "SEARCH_CA_FILE"),
        ({"shards": 0}, "SEARCH_SHARDS"),
    ],
)
def test_a_wrong_setting_is_named_before_any_request(mistake, variable):
    with pytest.raises(InputError, match=f"DEJAWIKI_{variable}") as refusal:
        ServerIndex(Connection(**{"url": "https://localhost:9200", **mistake}))
    assert "hunter2" not in str(refusal.value)
