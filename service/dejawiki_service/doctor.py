"""The links of the chain, each tested by using it."""

import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from typing import Any, Literal, NamedTuple

import httpx
import redis

from dejawiki.errors import DejaWikiError, InputError, UnavailableError
from dejawiki_service.following import open_wiki
from dejawiki_service.settings import Settings
from dejawiki_service.wiring import open_index
from dejawiki_workers.delivery.relay import connect
from dejawiki_workers.delivery.tasks import QUEUES, celery_app
from dejawiki_workers.wiki.backend import Backend

_WORRYING_LAG = 120
_WORKER_WAITS = (1, 5)
_DRAFT = (
    "This sentence stands in for a draft, so that a whole check runs from the first stage to the last. " * 3
)


class Finding(NamedTuple):
    link: str
    state: Literal["ok", "broken", "untested"]
    detail: str


@dataclass(frozen=True)
class _WikiLinks:
    version: str
    installed: bool
    mode: str
    service_error: str | None
    announces: bool
    redis_error: str | None


@contextmanager
def _if_unavailable(fix: str) -> Iterator[None]:
    """An `InputError` names its own fix."""
    try:
        yield
    except (UnavailableError, redis.RedisError) as error:
        raise InputError(f"{str(error).rstrip('.')}. {fix}") from error


class Doctor:
    """Each link says what it found, or raises an error that names the fix."""

    _wiki: Backend
    _links: _WikiLinks
    _sweep: dict[str, Any]

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._mark = secrets.token_hex(8)

    def examine(self) -> Iterator[Finding]:
        """A link that rests on a broken one is left untested, so that one fault gives one fix."""
        links: list[tuple[str, Callable[[], str], list[str]]] = [
            ("Index", self._index, []),
            ("Service", self._service, []),
            ("Wiki", self._sign_in, []),
            ("Wiki to service", self._wiki_to_service, ["Wiki", "Service"]),
        ]
        if self._settings.redis_url:
            links += [
                ("Redis", self._redis, []),
                ("Wiki to Redis", self._wiki_to_redis, ["Wiki", "Redis"]),
                ("Workers", self._workers, ["Redis"]),
            ]
        delivery = ["Workers"] if self._settings.redis_url else []
        links.append(("Saved edits", self._saved_edits, ["Wiki", "Service", *delivery]))
        sound = set()
        for name, test, needs in links:
            if lacking := [need for need in needs if need not in sound]:
                yield Finding(name, "untested", f"Needs: {', '.join(lacking)}.")
                continue
            try:
                yield Finding(name, "ok", test())
                sound.add(name)
            except DejaWikiError as error:
                yield Finding(name, "broken", str(error))

    def _index(self) -> str:
        settings = self._settings
        place = f"named {settings.index}" if settings.search_url else f"in {Path(settings.data).absolute()}"
        fix = "Run this as the service's user; if the files are damaged, remove them and run `dejawiki sync`."
        with _if_unavailable("Start it, or correct DEJAWIKI_SEARCH_URL." if settings.search_url else fix):
            index = open_index(settings)
            if index.site() is None:
                raise InputError(
                    f"There is none {place}. `dejawiki serve` makes it once it reaches the wiki; "
                    "if it has, it runs with other settings than these."
                )
            return f"It is {place}. Pages: {index.totals().pages:,}."

    def _service(self) -> str:
        settings = self._settings
        if not (settings.token and settings.token.isascii()):
            raise InputError("Set DEJAWIKI_TOKEN to a long random secret in ASCII.")
        host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(settings.host, settings.host)
        url = httpx.URL(scheme="http", host=host, port=settings.port)
        headers = {"Authorization": f"Bearer {settings.token}"}
        try:
            with httpx.Client(base_url=url, headers=headers, timeout=30, trust_env=False) as http:
                checked = http.post("/v1/check", json={"text": _DRAFT})
                if checked.status_code == httpx.codes.UNAUTHORIZED:
                    raise InputError(
                        "It refuses DEJAWIKI_TOKEN. Use its token here, or restart it with this one."
                    )
                if checked.is_server_error:
                    raise InputError(f"It runs, but cannot check a draft: {checked.json()['error']}")
                status = http.get("/v1/status").json()
                running, self._sweep = status["version"], status["sweep"]
        except (httpx.HTTPError, ValueError, KeyError) as error:
            raise InputError(
                f"No DejaWiki service answers at {url}. Start `dejawiki serve`, "
                "or correct DEJAWIKI_HOST and DEJAWIKI_PORT."
            ) from error
        if running != version("dejawiki"):
            raise InputError(f"It still runs version {running}. Restart `dejawiki serve`.")
        return f"It checks drafts at {url}."

    def _sign_in(self) -> str:
        self._wiki = open_wiki(self._settings)
        with _if_unavailable("Start it, or correct DEJAWIKI_WIKI_URL."):
            self._links = links = self._wiki.client.get("dejawikilinks", _WikiLinks, mark=self._mark)
        if links.version != version("dejawiki"):
            raise InputError(
                f"The extension has version {links.version} and the backend {version('dejawiki')}. "
                "Upgrade the older one."
            )
        if not links.installed:
            raise InputError("DejaWiki's tables are missing. Run `php maintenance/run.php update`.")
        if links.announces and not self._settings.redis_url:
            raise InputError(
                "It announces edits on Redis. Set DEJAWIKI_REDIS_URL, or unset $wgDejaWikiRedisUrl."
            )
        return f"Signed in. The mode is {links.mode}; Special:DuplicateSettings changes it."

    def _wiki_to_service(self) -> str:
        if error := self._links.service_error:
            raise InputError(
                f"{error.rstrip('.')}. In LocalSettings.php, $wgDejaWikiToken must equal DEJAWIKI_TOKEN, and "
                "$wgDejaWikiServiceUrl must reach the service; from another machine that needs DEJAWIKI_HOST."
            )
        return "The wiki can ask for hints."

    def _redis(self) -> str:
        with _if_unavailable("Start Redis, or correct DEJAWIKI_REDIS_URL."):
            connect(str(self._settings.redis_url)).ping()
        return "It answers."

    def _wiki_to_redis(self) -> str:
        error = self._links.redis_error
        if not error and not connect(str(self._settings.redis_url)).delete(f"dejawiki:probe:{self._mark}"):
            error = "The wiki writes to another Redis or database number"
        if error:
            raise InputError(
                f"{error.rstrip('.')}. The wiki needs php-redis, and $wgDejaWikiRedisUrl must name "
                "the same database as DEJAWIKI_REDIS_URL."
            )
        return "The wiki can announce its edits."

    def _workers(self) -> str:
        with celery_app(str(self._settings.redis_url)) as app:
            for seconds in _WORKER_WAITS:
                workers = app.control.inspect(timeout=seconds).active_queues() or {}
                served = {queue["name"] for queues in workers.values() for queue in queues}
                if not (unserved := [name for name, queue in QUEUES.items() if queue not in served]):
                    return f"Running: {len(workers)}."
        raise InputError(f"No worker serves the {' or the '.join(unserved)} queue. Start `dejawiki worker`.")

    def _saved_edits(self) -> str:
        sweep = self._sweep
        if not sweep["following"] or (sweep["mode"] == "celery") != bool(self._settings.redis_url):
            raise InputError(
                "The service runs without this DEJAWIKI_WIKI_URL or DEJAWIKI_REDIS_URL. Restart it with them."
            )
        for part, error in sweep["errors"].items():
            raise InputError(
                f"The service's {part} fails: {error.rstrip('.')}. It keeps trying; "
                "restart it only if you change its settings."
            )
        with _if_unavailable("Try again."):
            pending = self._wiki.pending()
        if pending.set_aside:
            raise InputError(
                f"Pages set aside after repeated failures: {pending.set_aside:,}. "
                "Special:DuplicateSettings gives the reasons and retries them."
            )
        if not sweep["level"]:
            return f"The service is still reading the wiki. Changes that wait for it: {pending.count:,}."
        if pending.lag > _WORRYING_LAG:
            raise InputError(
                f"The oldest of {pending.count:,} changes has waited {pending.lag:,} s. After an import this "
                "passes; otherwise read the backend's logs, or add a worker."
            )
        return f"Changes waiting: {pending.count:,}."
