"""Requests to the search server, and what its failures mean to an admin."""

import ssl
import time
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import elastic_transport as transport
import msgspec
from elastic_transport.client_utils import basic_auth_to_header, url_to_node_config

from dejawiki.errors import DejaWikiError, InputError, UnavailableError
from dejawiki_search.server.connection import Connection

_READ_SECONDS = 30
_WRITE_SECONDS = 300
_PAUSES = (0.1, 0.5, 2.0)
_CONNECTIONS = 64


class BusyError(UnavailableError):
    """The server sheds load, or a shard is still starting."""


class NoIndexError(InputError):
    pass


class Fault(msgspec.Struct):
    type: str = ""
    reason: str | None = None
    root_cause: list[Fault] = []


class _Refusal(msgspec.Struct):
    error: Fault


def patiently[*Arguments, T](attempt: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
    """Only a busy server is asked again: a query that it answers with 500 would fail every time."""
    for pause in _PAUSES:
        try:
            return attempt(*arguments)
        except BusyError:
            time.sleep(pause)
    return attempt(*arguments)


def _node_config(connection: Connection) -> transport.NodeConfig:
    try:
        config = url_to_node_config(connection.url, use_default_ports_for_scheme=True)
    except ValueError:
        # Its message would repeat the address, which may hold a password.
        raise InputError("DEJAWIKI_SEARCH_URL must look like https://search.example.org:9200.") from None
    if config.scheme not in ("http", "https"):
        raise InputError("DEJAWIKI_SEARCH_URL must start with http:// or https://.")
    headers = dict(config.headers)
    if connection.api_key:
        headers["authorization"] = f"ApiKey {connection.api_key}"
    elif connection.user and connection.password:
        headers["authorization"] = basic_auth_to_header((connection.user, connection.password))
    return replace(config, headers=headers, connections_per_node=_CONNECTIONS)


class Client:
    """It uses the transport's node alone, since a bulk request's retries depend on what its answer holds."""

    def __init__(self, connection: Connection) -> None:
        config = _node_config(connection)
        try:
            if connection.ca_file:
                ssl.create_default_context(cafile=connection.ca_file)  # The node would not read it yet.
            self._node = transport.Urllib3HttpNode(replace(config, ca_certs=connection.ca_file))
        except (OSError, ValueError) as error:
            raise InputError(f"DEJAWIKI_SEARCH_CA_FILE cannot be used: {error}") from error
        self._server = f"The search server at {self._node.base_url}"

    def ask[T](self, method: str, target: str, body: object, answer: type[T]) -> T:
        """A body of bytes is sent as lines of JSON."""
        lines = isinstance(body, bytes)
        sent = body if isinstance(body, bytes | None) else msgspec.json.encode(body)
        headers = transport.HttpHeaders({"content-type": f"application/{'x-ndjson' if lines else 'json'}"})
        status, received = self._exchange(method, target, sent, headers)
        try:
            if status < 300:
                return msgspec.json.decode(received, type=answer)
            fault = msgspec.json.decode(received, type=_Refusal).error
        except msgspec.DecodeError as error:
            if status not in (401, 403, 413, 429) and status < 500:
                raise InputError(
                    f"{self._server} does not answer as Elasticsearch does. Check DEJAWIKI_SEARCH_URL."
                ) from error
            fault = Fault()  # A proxy in front of it answered.
        raise self.failure(status, fault)

    def order(self, method: str, target: str, body: object = None) -> None:
        patiently(self.ask, method, target, body, dict[str, Any])

    def _exchange(
        self, method: str, target: str, body: bytes | None, headers: transport.HttpHeaders
    ) -> tuple[int, bytes]:
        seconds = _WRITE_SECONDS if "/_bulk" in target or "/_refresh" in target else _READ_SECONDS
        try:
            try:
                meta, received = self._node.perform_request(method, target, body, headers, seconds)
            except transport.ConnectionError:
                # The other end may have closed a pooled connection just as it was taken.
                meta, received = self._node.perform_request(method, target, body, headers, seconds)
        except transport.TlsError as error:
            raise InputError(
                f"{self._server} failed the TLS handshake: {error.message}. "
                "Check DEJAWIKI_SEARCH_URL and DEJAWIKI_SEARCH_CA_FILE."
            ) from error
        except transport.ConnectionTimeout as error:
            raise UnavailableError(f"{self._server} did not answer in {seconds} s.") from error
        except transport.TransportError as error:
            raise UnavailableError(f"{self._server} cannot be reached.") from error
        return meta.status, received

    def failure(self, status: int, fault: Fault) -> DejaWikiError:
        cause = fault.root_cause[0] if fault.root_cause else fault
        reason = " ".join((cause.reason or cause.type or "no reason given").split())[:300]
        if status == 401:
            return InputError(
                f"{self._server} refused the credentials. "
                "Check DEJAWIKI_SEARCH_USER and DEJAWIKI_SEARCH_PASSWORD, or DEJAWIKI_SEARCH_API_KEY."
            )
        if fault.type == "index_not_found_exception":
            return NoIndexError(f"{self._server} has no such index: {reason}")
        if status in (429, 502, 503, 504):
            return BusyError(f"{self._server} cannot take the work now (HTTP {status}): {reason}")
        kind = UnavailableError if status >= 500 or fault.type == "cluster_block_exception" else InputError
        return kind(f"{self._server} refused a request (HTTP {status}): {reason}")
