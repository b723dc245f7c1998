"""A session with a wiki's Action API, signed in with a bot password."""

import ssl
import threading
import time
from contextlib import suppress
from importlib.metadata import version
from typing import Any

import httpx
import msgspec

from dejawiki.errors import DejaWikiError, InputError, UnavailableError

_TIMEOUT = httpx.Timeout(60, connect=5)
MAXLAG = 5
"""The wiki refuses a request while its database's replicas are more seconds behind than this."""
_LAG_RETRIES = 3
# The wiki locks an account out after five wrong passwords in five minutes.
_SIGN_IN_PAUSE = 65
_SIGNED_OUT = {"assertuserfailed", "badtoken", "readapidenied"}
_PASSING = ("maxlag", "ratelimited", "readonly", "internal_api_error_DB")


class _Refusal(Exception):
    def __init__(self, code: str, info: str) -> None:
        self.code = code
        self.info = info


class WikiClient:
    """Threads may share one. It signs in when first used, and again when its session has expired."""

    def __init__(self, url: str, user: str, password: str) -> None:
        try:
            self._url = httpx.URL(url)
        except httpx.InvalidURL as error:
            raise InputError("DEJAWIKI_WIKI_URL is not an address.") from error
        if self._url.scheme not in ("http", "https"):
            raise InputError("DEJAWIKI_WIKI_URL must be the address of the wiki's api.php, with http(s)://.")
        self._name = f"The wiki at {self._url.copy_with(username=None, password=None, query=None)}"
        self._account = {"lgname": user, "lgpassword": password}
        self._http = httpx.Client(
            timeout=_TIMEOUT,
            headers={"User-Agent": f"DejaWiki/{version('dejawiki')}"},
            # httpx's own list of authorities would lack the one that signed an intranet's certificate.
            verify=ssl.create_default_context(),
        )
        self._lock = threading.Lock()
        self._token: str | None = None
        self._refused = (0.0, "")

    def get[T](self, action: str, kind: type[T], /, **parameters: object) -> T:
        """The part of the answer that is named after the action. A list stands for several values."""
        return self._call("GET", action, kind, parameters)

    def post[T](self, action: str, kind: type[T], /, **parameters: object) -> T:
        """As `get`, with the CSRF token."""
        return self._call("POST", action, kind, parameters)

    def _call[T](self, method: str, action: str, kind: type[T], parameters: dict[str, object]) -> T:
        try:
            answer = self._signed(method, action, {**parameters, "assert": "user", "maxlag": MAXLAG})
            return msgspec.convert(answer.get(action), kind)
        except _Refusal as refusal:
            raise self._explained(action, refusal) from None
        except msgspec.ValidationError as error:
            raise InputError(f"{self._name} runs another version of the extension: {error}") from None

    def _signed(self, method: str, action: str, parameters: dict[str, object]) -> dict[str, Any]:
        def send(token: str) -> dict[str, Any]:
            return self._send(method, action, {**parameters, "token": token if method == "POST" else None})

        token = self._session()
        try:
            return send(token)
        except _Refusal as refusal:
            if refusal.code not in _SIGNED_OUT:
                raise
        return send(self._session(expired=token))

    def _session(self, expired: str | None = None) -> str:
        """The CSRF token of a session other than the expired one."""
        with self._lock:
            if self._token is None or self._token == expired:
                self._token = None
                self._sign_in()
                self._token = self._new_token("csrf")
            return self._token

    def _sign_in(self) -> None:
        until, reason = self._refused
        if time.monotonic() >= until:
            self._http.cookies.clear()
            answer = self._send("POST", "login", {**self._account, "lgtoken": self._new_token("login")})[
                "login"
            ]
            if answer["result"] == "Success":
                return
            reason = " ".join(answer.get("reason", answer["result"]).split())
            self._refused = (time.monotonic() + _SIGN_IN_PAUSE, reason)
        raise InputError(f"{self._name} refused DEJAWIKI_WIKI_USER and DEJAWIKI_WIKI_PASSWORD: {reason}")

    def _new_token(self, kind: str) -> str:
        answer = self._send("GET", "query", {"meta": "tokens", "type": kind})
        return str(answer["query"]["tokens"][f"{kind}token"])

    def _send(
        self, method: str, action: str, parameters: dict[str, object], retries: int = _LAG_RETRIES
    ) -> dict[str, Any]:
        query = {"action": action, "format": "json", "formatversion": "2"}
        fields = {
            name: "|".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
            for name, value in parameters.items()
            if value is not None and value is not False
        }
        try:
            if method == "GET":
                response = self._http.get(self._url, params=query | fields)
            else:
                # Percent-encoding would triple the size of passages in most scripts.
                parts = {name: (None, value.encode()) for name, value in fields.items()}
                response = self._http.post(self._url, params=query, files=parts)
        except httpx.RequestError as error:
            raise UnavailableError(f"{self._name} does not answer: {error}") from None
        answer = self._decoded(response)
        if refusal := answer.get("error"):
            if refusal["code"] != "maxlag" or not retries:
                raise _Refusal(refusal["code"], refusal["info"])
            time.sleep(int(response.headers.get("Retry-After", MAXLAG)))
            return self._send(method, action, parameters, retries - 1)
        return answer

    def _decoded(self, response: httpx.Response) -> dict[str, Any]:
        status = f"HTTP {response.status_code}"
        if response.is_redirect:
            raise InputError(f"{self._name} redirects to another address; give that as DEJAWIKI_WIKI_URL.")
        if response.status_code == httpx.codes.REQUEST_ENTITY_TOO_LARGE:
            raise InputError(
                f"{self._name} takes no request of this size ({status}). Raise its web server's limit."
            )
        # A proxy's refusal may be JSON too, but only the wiki's has this header.
        if response.is_error and "MediaWiki-API-Error" not in response.headers:
            if response.is_server_error or response.status_code == httpx.codes.TOO_MANY_REQUESTS:
                raise UnavailableError(f"{self._name} cannot answer just now ({status}).")
            if response.status_code in (httpx.codes.UNAUTHORIZED, httpx.codes.FORBIDDEN):
                raise InputError(
                    f"{self._name} is guarded by its web server ({status}). Let this machine through to "
                    "api.php, or put the name and password for basic authentication in DEJAWIKI_WIKI_URL."
                )
        else:
            with suppress(msgspec.DecodeError):
                return msgspec.json.decode(response.content, type=dict[str, Any])
            if "json" in response.headers.get("Content-Type", ""):
                raise UnavailableError(f"{self._name} gave no whole answer ({status}).")
        raise InputError(
            f"{self._name} has no API there ({status}); DEJAWIKI_WIKI_URL must name its api.php."
        )

    def _explained(self, action: str, refusal: _Refusal) -> DejaWikiError:
        # The text of an internal error may quote a query, and so a page.
        cause = refusal.code if refusal.code.startswith("internal_") else " ".join(refusal.info.split())
        if refusal.code == "internal_api_error_DBQueryError":
            cause += ". If this lasts, run update.php."
        elif refusal.code.startswith("internal_"):
            cause += ". Its exception log has the cause."
        if refusal.code == "missingparam":
            cause += " PHP drops every parameter of a request that exceeds its post_max_size."
        if refusal.code.startswith(_PASSING):
            return UnavailableError(f"{self._name} cannot answer {action} just now: {cause}")
        if refusal.code == "badvalue" and '"action"' in refusal.info:
            return InputError(f"{self._name} has not loaded the DejaWiki extension.")
        return InputError(f"{self._name} refused {action}: {cause}")
