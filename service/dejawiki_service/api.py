"""The HTTP API. Only the wiki calls it; what it is sent is neither stored nor logged."""

import logging
import secrets
import threading
import traceback
from collections.abc import Awaitable, Callable
from contextlib import nullcontext
from dataclasses import dataclass, field
from importlib.metadata import version
from typing import TypeVar

import prometheus_client
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request as HttpRequest
from starlette.responses import Response
from starlette.routing import Route

from dejawiki.check import check
from dejawiki.compare import compare
from dejawiki.errors import DejaWikiError, InputError
from dejawiki.index import PassageIndex
from dejawiki.request import Policy, Request
from dejawiki.style.page import style_of_page
from dejawiki.wiki import Site
from dejawiki_service.wire import LARGEST_REQUEST, decode, encode

T = TypeVar("T")
Endpoint = Callable[[HttpRequest], Awaitable[Response]]

_SHORT_DRAFT = 20_000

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


def create_app(index: PassageIndex, token: str, sweep_status: Callable[[], object], lanes: int) -> Starlette:
    """At most `lanes` short drafts are checked at once. Long ones pass beside them, and so hold up none."""
    turn = threading.Semaphore(lanes)

    def checked(request: Request) -> object:
        with turn if len(request.text) <= _SHORT_DRAFT else nullcontext():
            return check(request, index)

    def site() -> Site:
        return index.site() or Site()

    def compared(asked: CompareRequest) -> object:
        return compare(asked.draft, asked.source, site(), asked.policy, every_measure=asked.measures)

    def status() -> object:
        totals = index.totals()._asdict()
        return {
            **totals,
            "language": site().language,
            "version": version("dejawiki"),
            "sweep": sweep_status(),
        }

    def post(path: str, shape: type[T], work: Callable[[T], object]) -> Route:
        return Route(path, _guarded(token, lambda body: _json(work(decode(body, shape)))), methods=["POST"])

    return Starlette(
        routes=[
            Route("/healthz", _alive),
            post("/v1/check", Request, checked),
            post("/v1/compare", CompareRequest, compared),
            post("/v1/style", StyleRequest, lambda asked: {"stretches": style_of_page(asked.text, site())}),
            Route("/v1/status", _guarded(token, lambda _: _json(status()))),
            Route("/metrics", _guarded(token, lambda _: _metrics())),
        ],
        exception_handlers={HTTPException: _refused},  # type: ignore[dict-item]
    )


def _json(value: object, status: int = 200) -> Response:
    return Response(encode(value), status, media_type="application/json")


def _metrics() -> Response:
    return Response(prometheus_client.generate_latest(), media_type=prometheus_client.CONTENT_TYPE_LATEST)


async def _alive(_: HttpRequest) -> Response:
    return _json({"status": "ok"})


async def _refused(_: HttpRequest, error: HTTPException) -> Response:
    response = _json({"error": error.detail}, error.status_code)
    response.headers.update(error.headers or {})
    return response


def _guarded(token: str, respond: Callable[[bytes], Response]) -> Endpoint:
    """The token is checked before the body is read."""

    async def endpoint(request: HttpRequest) -> Response:
        scheme, _, given = request.headers.get("authorization", "").partition(" ")
        if scheme.lower() != "bearer" or not secrets.compare_digest(given.encode("latin-1"), token.encode()):
            raise HTTPException(401, "The bearer token is missing or wrong.", {"WWW-Authenticate": "Bearer"})
        body = await _body(request)
        with _SECONDS.labels(request.scope["path"]).time():
            response = await run_in_threadpool(_caught, respond, body)
        _ANSWERS.labels(request.scope["path"], response.status_code).inc()
        return response

    return endpoint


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


def _caught(respond: Callable[[bytes], Response], body: bytes) -> Response:
    try:
        return respond(body)
    except InputError as error:
        return _json({"error": str(error)}, 400)
    except DejaWikiError as error:
        _log.warning("%s", error)
        return _json({"error": str(error)}, 503)
    except Exception as error:
        # An exception's message may quote the draft; its type and its place do not.
        _log.error("%s\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__)))
        return _json({"error": "The service failed; its log tells where."}, 500)
