"""The indexes behind a name.

`dejawiki` is an alias of the generation in use, `dejawiki.1f0c…`. All reading and writing goes through a
second alias, `dejawiki.format-1`, which an index of another format does not have. So a process that is
still running when a newer version rebuilds cannot misread the result.
"""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any

import msgspec

from dejawiki.errors import DejaWikiError, InputError
from dejawiki.index import FORMAT
from dejawiki.wiki import Site
from dejawiki_search.formats import require_format
from dejawiki_search.server.client import Client, patiently
from dejawiki_search.server.connection import Connection
from dejawiki_search.server.documents import PROPERTIES

# A second index cannot take such an alias, so two creators cannot both succeed.
_SOLE = {"is_write_index": True}


@dataclass(frozen=True)
class Generation:
    name: str
    site: Site
    shards: int


class _Described(msgspec.Struct):
    mappings: dict[str, Any]
    settings: dict[str, Any]

    @property
    def stamp(self) -> dict[str, Any]:
        return dict(self.mappings.get("_meta", {}).get("dejawiki", {}))


def _meta(site: Site) -> dict[str, object]:
    return {"_meta": {"dejawiki": {"format": FORMAT, "site": site}}}


def working_alias(name: str) -> str:
    return f"{name}.format-{FORMAT}"


class Generations:
    def __init__(self, client: Client, connection: Connection, name: str) -> None:
        self._client = client
        self._connection = connection
        self._name = name

    def _behind(self, alias: str) -> dict[str, _Described]:
        """Whatever this returns may be deleted, so it returns nothing that another program made."""
        target = f"/{alias}?ignore_unavailable=true"
        found = patiently(self._client.ask, "GET", target, None, dict[str, _Described])
        if not all(described.stamp for described in found.values()):
            raise InputError(f"The index named {alias} is not DejaWiki's. Choose another DEJAWIKI_INDEX.")
        return found

    def current(self) -> Generation | None:
        for name, described in self._behind(self._name).items():
            require_format(described.stamp["format"], f"named {self._name}")
            shards = int(described.settings["index"]["number_of_shards"])
            return Generation(name, msgspec.convert(described.stamp["site"], Site), shards)
        return None

    def set_site(self, site: Site) -> None:
        if self.current() is None:
            try:
                self._create(f"{self._name}.first", site, self._name, working_alias(self._name))
            except DejaWikiError:
                if self.current() is None:  # Otherwise another process was quicker.
                    raise
        if (current := self.current()) and current.site != site:
            self._client.order("PUT", f"/{current.name}/_mapping", _meta(site))

    def _create(self, name: str, site: Site, *aliases: str) -> None:
        settings = {
            "number_of_shards": self._connection.shards,
            "number_of_replicas": self._connection.replicas,
            # Each write ends with a refresh of its own. Left unset, this makes searches wait on idle shards.
            "refresh_interval": "30s",
            # A policy may leave out more pages than the default of 65,536.
            "max_terms_count": 10_000_000,
        }
        mappings = {"dynamic": False, "properties": PROPERTIES, **_meta(site)}
        body = {"settings": settings, "mappings": mappings, "aliases": dict.fromkeys(aliases, _SOLE)}
        self._client.order("PUT", f"/{name}", body)

    @contextmanager
    def replacement(self, site: Site) -> Iterator[str]:
        """The name of a new generation, which takes over in one step when the block ends well.

        It clears away what a killed rebuild left. One that is still running fails, and changes nothing.
        """
        unfinished = f"{self._name}.unfinished"
        self._behind(self._name)
        for abandoned in self._behind(unfinished):
            self._client.order("DELETE", f"/{abandoned}")
        name = f"{self._name}.{secrets.token_hex(6)}"
        provisional = (unfinished, working_alias(name))
        self._create(name, site, *provisional)
        try:
            yield name
        except BaseException:
            with suppress(DejaWikiError):
                self._client.order("DELETE", f"/{name}")
            raise
        final = (self._name, working_alias(self._name))
        actions = [
            *({"remove_index": {"index": old}} for old in self._behind(self._name)),
            *({"remove": {"index": name, "alias": alias}} for alias in provisional),
            *({"add": {"index": name, "alias": alias, **_SOLE}} for alias in final),
        ]
        self._client.order("POST", "/_aliases", {"actions": actions})
