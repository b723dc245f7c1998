"""The `dejawiki` command, run as an admin would run it."""

import os
import subprocess
import sys
from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path

import httpx

from tests.servers.process import Server

DEJAWIKI = Path(sys.executable).with_name("dejawiki")


def variables(settings: Mapping[str, object]) -> dict[str, str]:
    """An environment in which `settings`, named as in `Settings`, are DejaWiki's only ones."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("DEJAWIKI_")}
    given = {f"DEJAWIKI_{name.upper()}": str(value) for name, value in settings.items() if value is not None}
    return inherited | given


def run_dejawiki(*arguments: str | Path, **settings: object) -> subprocess.CompletedProcess[str]:
    return subprocess.run([DEJAWIKI, *arguments], env=variables(settings), text=True, capture_output=True)


class Service(Server):
    """`dejawiki serve`. A change to `settings` counts from the next start."""

    def __init__(self, folder: Path, **settings: object) -> None:
        super().__init__(folder)
        self.settings = {"token": "a-token-for-loopback-tests", "data": folder / "index", **settings}
        self.settings["port"] = self.port

    def command(self) -> Sequence[str | Path]:
        return [DEJAWIKI, "serve"]

    def environment(self) -> Mapping[str, str]:
        return variables(self.settings)

    def ready(self) -> bool:
        return super().ready() and self.http.get("/healthz").is_success

    @cached_property
    def http(self) -> httpx.Client:
        headers = {"Authorization": f"Bearer {self.settings['token']}"}
        return httpx.Client(base_url=self.url, headers=headers, timeout=120)

    @property
    def wiki_settings(self) -> str:
        """The lines of LocalSettings.php that lead a wiki to this service."""
        return f"$wgDejaWikiServiceUrl = '{self.url}'; $wgDejaWikiToken = '{self.settings['token']}';"


class Worker(Server):
    """`dejawiki worker`. Its `children()` are Celery's pool."""

    def __init__(self, folder: Path, arguments: Sequence[str], settings: Mapping[str, object]) -> None:
        super().__init__(folder)
        self._arguments = arguments
        self._settings = settings

    def command(self) -> Sequence[str | Path]:
        return [DEJAWIKI, "worker", *self._arguments]

    def environment(self) -> Mapping[str, str]:
        return variables(self._settings)

    def ready(self) -> bool:
        return "worker ready" in self.log
