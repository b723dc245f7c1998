"""The HTTP API. Only the wiki calls it; what it is sent is neither stored nor logged."""

import logging
import secrets
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import partial
from importlib.metadata import version

import prometheus_client
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request as HttpRequest
from starlette.responses import Response
from starlette.routing import Route

from dejawiki.compare import compare
from dejawiki.index import PassageIndex
from dejawiki.request import Policy
from dejawiki.style.page import style_of_page
from dejawiki.wiki import Site
from dejawiki_service.replies import Reply, reply_from
from dejawiki_service.wire import LARGEST_REQUEST, decode, encode
from dejawiki_workers.logs import fields

type Endpoint = Callable[[HttpRequest], Awaitable[Response]]
type Responder = Callable[[bytes], Awaitable[Reply]]

_log = logging.getLogger(__name__)
_SECONDS = prometheus_client.Histogram("dejawiki_http_seconds", "Time taken to answer a request", ["path"])
_ANSWERS = prometheus_client.Counter("dejawiki_http_answers", "Requests answered", ["path", "status"])


@dataclass(frozen=True)
class CompareRequest:
    draft: str
    source: str
    policy: Policy = field(default_factory=Policy)
    measures: bool = False


@dataclass(frozen=True)
class StyleRequest:
    text: str


def create_app(
    index: PassageIndex, token: str, sweep_status: Callable[[], object], check: Responder
) -> Starlette:
    def site() -> Site:
        return index.site() or Site()

    def compared(body: bytes) -> object:
        asked = decode(body, CompareRequest)
        return compare(asked.draft, asked.source, site(), asked.policy, every_measure=asked.measures)

    def style(body: bytes) -> object:
        return {"stretches": style_of_page(decode(body, StyleRequest).text, site())}

    def status(_: bytes) -> object:
        totals = index.totals()._asdict()
        return {
            **totals,
            "language": site().language,
            "version": version("dejawiki"),
            "sweep": sweep_status(),
        }

    def route(path: str, method: str, respond: Responder) -> Route:
        return Route(path, _guarded(token, _answering(respond)), methods=[method])

    return Starlette(
        routes=[
            Route("/healthz", _alive),
            route("/v1/check", "POST", check),
            route("/v1/compare", "POST", _in_thread(compared)),
            route("/v1/style", "POST", _in_thread(style)),
            route("/v1/status", "GET", _in_thread(status)),
            Route("/metrics", _guarded(token, _metrics)),
        ],
        exception_handlers={HTTPException: _refused},  # type: ignore[dict-item]
    )


def _json(value: object, status: int = 200) -> Response:
    return Response(encode(value), status, media_type="application/json")


async def _metrics(_: HttpRequest) -> Response:
    return Response(prometheus_client.generate_latest(), media_type=prometheus_client.CONTENT_TYPE_LATEST)


async def _alive(_: HttpRequest) -> Response:
    return _json({"status": "ok"})


async def _refused(_: HttpRequest, error: HTTPException) -> Response:
    response = _json({"error": error.detail}, error.status_code)
    response.headers.update(error.headers or {})
    return response


def _guarded(token: str, endpoint: Endpoint) -> Endpoint:
    """The token is checked before the body is read."""

    async def guarded(request: HttpRequest) -> Response:
        scheme, _, given = request.headers.get("authorization", "").partition(" ")
        if scheme.lower() != "bearer" or not secrets.compare_digest(given.encode("latin-1"), token.encode()):
            raise HTTPException(401, "The bearer token is missing or wrong.", {"WWW-Authenticate": "Bearer"})
        return await endpoint(request)

    return guarded


def _answering(respond: Responder) -> Endpoint:
    async def endpoint(request: HttpRequest) -> Response:
        body, path = await _body(request), request.scope["path"]
        with _SECONDS.labels(path).time():
            reply = await respond(body)
        _ANSWERS.labels(path, reply.status).inc()
        if reply.complaint:
            _log.error("request failed", extra=fields(path=path, error=reply.complaint))
        return Response(reply.body, reply.status, media_type="application/json")

    return endpoint


def _in_thread(work: Callable[[bytes], object]) -> Responder:
    return lambda body: run_in_threadpool(reply_from, partial(work, body))


async def _body(request: HttpRequest) -> bytes:
    too_large = HTTPException(413, f"A request may have {LARGEST_REQUEST:,} bytes at most.")
    if int(request.headers.get("content-length", 0)) > LARGEST_REQUEST:
        raise too_large
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > LARGEST_REQUEST:
            raise too_large
    return bytes(body)
