"""Redis, append-only as in production."""

import shutil
from collections.abc import Sequence
from functools import cached_property

import redis

from tests.servers.process import HOST, Server
from tests.servers.stack import program


class RedisServer(Server):
    def command(self) -> Sequence[str]:
        options = ["--bind", HOST, "--port", str(self.port), "--save", "", "--appendonly", "yes"]
        return [program("redis-server"), *options]

    def ready(self) -> bool:
        return "Ready to accept connections" in self.log

    @property
    def url(self) -> str:
        return f"redis://{HOST}:{self.port}/0"

    @cached_property
    def client(self) -> redis.Redis:
        return redis.Redis.from_url(self.url, decode_responses=True)

    def lose_data(self) -> None:
        """Kill it, and start it again empty."""
        with self.down():
            shutil.rmtree(self.folder / "appendonlydir")
