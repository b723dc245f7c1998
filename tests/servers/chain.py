"""A wiki joined to the backend: one process, or Redis, Celery and a search server."""

import subprocess
from contextlib import ExitStack
from pathlib import Path
from typing import Self

from dejawiki.index import PassageIndex
from dejawiki_service.following import open_wiki
from dejawiki_service.settings import Settings
from dejawiki_service.wiring import open_index
from tests.servers.dejawiki_processes import Service, Worker, run_dejawiki
from tests.servers.mediawiki import Wiki
from tests.servers.opensearch import OpenSearch
from tests.servers.process import wait_for
from tests.servers.redis_server import RedisServer


class Chain:
    """Its `with` block runs the backend. The wiki and the search server are the caller's to run."""

    def __init__(self, wiki: Wiki, search: OpenSearch | None = None, **settings: object) -> None:
        self.wiki = wiki
        self.search = search
        self.redis = RedisServer(wiki.folder / "redis") if search else None
        self.workers: list[Worker] = []
        self._servers = ExitStack()
        account = wiki.script("DejaWiki:CreateBackendAccount").split()
        for name, _, value in (line.partition("=") for line in account):
            settings.setdefault(name.removeprefix("DEJAWIKI_").lower(), value)
        if search and self.redis:
            index = f"wiki-{wiki.port}"
            settings = {"search_url": search.url, "index": index, "redis_url": self.redis.url, **settings}
            wiki.configure(f"$wgDejaWikiRedisUrl = '{self.redis.url}';")
        self.service = Service(wiki.folder / "service", wiki_url=wiki.api_url, **settings)
        wiki.configure(self.service.wiki_settings)

    @property
    def settings(self) -> Settings:
        given = self.service.settings.items()
        return Settings.load(**{name: str(value) for name, value in given if value is not None})

    def index(self) -> PassageIndex:
        return open_index(self.settings)

    def run(self, *arguments: str | Path, **settings: object) -> subprocess.CompletedProcess[str]:
        """A `dejawiki` command under the chain's settings, or those given here."""
        return run_dejawiki(*arguments, **self.service.settings | settings)

    def add_worker(self, *arguments: str) -> Worker:
        folder = self.wiki.folder / f"worker-{len(self.workers)}"
        worker = Worker(folder, arguments or ("--concurrency", "1"), self.service.settings)
        self.workers.append(self._servers.enter_context(worker))
        return worker

    def settle(self, timeout: float = 120) -> None:
        """Wait until the backend has dealt with every change that the wiki has recorded."""
        backend = open_wiki(self.settings)
        try:
            wait_for(lambda: backend.pending().count == 0, "the pending rows to clear", timeout)
        except TimeoutError as error:
            for server in (self.service, *self.workers):
                error.add_note(server.log[-3000:])
            raise

    def __enter__(self) -> Self:
        try:
            if self.redis:
                self._servers.enter_context(self.redis)
            self._servers.enter_context(self.service)
            if self.redis:
                self.add_worker()
        except BaseException:
            self._servers.close()
            raise
        return self

    def __exit__(self, *failure: object) -> None:
        self._servers.close()
