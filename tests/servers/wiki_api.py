"""One person's session with a wiki's Action API."""

from typing import Any

import httpx

PASSWORD = "a password for loopback tests"


class ApiError(Exception):
    def __init__(self, error: dict[str, Any]) -> None:
        super().__init__(f"{error['code']}: {error.get('info')}")
        self.code: str = error["code"]


class Api:
    """Anonymous without a name. `http` holds the cookies, and fetches any page of the wiki."""

    def __init__(self, url: str, name: str | None = None) -> None:
        self.name = name
        self.http = httpx.Client(base_url=url, timeout=120, follow_redirects=True)
        self._tokens: dict[str, str] = {}
        if name:
            answer = self.post(
                "clientlogin",
                username=name,
                password=PASSWORD,
                logintoken=self.token("login"),
                loginreturnurl=url,
            )
            assert answer["clientlogin"]["status"] == "PASS", answer

    def get(self, action: str, /, **parameters: object) -> Any:
        return _answer(self.http.get("/api.php", params=_form(action, parameters)))

    def post(self, action: str, /, **parameters: object) -> Any:
        return _answer(self.http.post("/api.php", data=_form(action, parameters)))

    def write(self, action: str, /, **parameters: object) -> Any:
        """Post with the CSRF token."""
        return self.post(action, **parameters, token=self.token())

    def token(self, kind: str = "csrf") -> str:
        if kind not in self._tokens:
            tokens = self.get("query", meta="tokens", type=kind)["query"]["tokens"]
            self._tokens[kind] = tokens[f"{kind}token"]
        return self._tokens[kind]

    def edit(self, title: str, text: str, **parameters: object) -> Any:
        """The answer holds `pageid` and `newrevid`."""
        edit = self.write("edit", title=title, text=text, **parameters)["edit"]
        assert edit["result"] == "Success", edit
        return edit

    def move(self, title: str, to: str, **parameters: object) -> Any:
        return self.write("move", **{"from": title}, to=to, **parameters)["move"]

    def delete(self, title: str, **parameters: object) -> Any:
        return self.write("delete", title=title, **parameters)["delete"]

    def undelete(self, title: str, **parameters: object) -> Any:
        return self.write("undelete", title=title, **parameters)["undelete"]

    def import_xml(self, export: str | bytes) -> Any:
        form = _form("import", {"interwikiprefix": "imported", "token": self.token()})
        upload = {"xml": ("export.xml", export)}
        return _answer(self.http.post("/api.php", data=form, files=upload))["import"]

    def html(self, title: str, **parameters: str | int) -> str:
        return self.http.get("/index.php", params={"title": title, **parameters}).text


def _form(action: str, parameters: dict[str, object]) -> dict[str, str]:
    form = {"action": action, "format": "json", "formatversion": "2"}
    for name, value in parameters.items():
        # To MediaWiki a flag is on whenever it is present.
        if value is not None and value is not False:
            form[name] = "|".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
    return form


def _answer(response: httpx.Response) -> Any:
    assert "json" in response.headers.get("content-type", ""), response.text[:4000]
    answer = response.json()
    if "error" in answer:
        raise ApiError(answer["error"])
    return answer
