"""Settings, each read from the environment variable `DEJAWIKI_<NAME>`."""

import os
from dataclasses import dataclass, field, fields
from typing import Annotated, Self

import msgspec

from dejawiki.errors import InputError

USUAL_PROCESSES = min(os.process_cpu_count() or 1, 4)


@dataclass(frozen=True)
class Settings:
    """Whatever may hold a secret is left out of the `repr`."""

    data: str = "dejawiki-data"
    search_url: str | None = field(default=None, repr=False)
    index: str = "dejawiki"
    search_user: str | None = None
    search_password: str | None = field(default=None, repr=False)
    search_api_key: str | None = field(default=None, repr=False)
    search_ca_file: str | None = None
    search_shards: int = 1
    search_replicas: int = 0
    token: str | None = field(default=None, repr=False)
    host: str = "127.0.0.1"
    port: int = 8750
    checkers: Annotated[int, msgspec.Meta(ge=1)] = USUAL_PROCESSES
    wiki_url: str | None = field(default=None, repr=False)
    wiki_user: str | None = None
    wiki_password: str | None = field(default=None, repr=False)
    redis_url: str | None = field(default=None, repr=False)
    sync_hours: float = 6

    @classmethod
    def load(cls, **flags: object) -> Self:
        """The environment's settings, overridden by those of a command's flags that were given."""
        values: dict[str, object] = {}
        for setting in fields(cls):
            variable = f"DEJAWIKI_{setting.name.upper()}"
            value = flags.get(setting.name)
            if value is None:
                value = os.environ.get(variable, "").strip() or None
            if value is not None:
                try:
                    values[setting.name] = msgspec.convert(value, setting.type, strict=False)
                except msgspec.ValidationError as error:
                    raise InputError(f"{variable} is wrong: {error}") from error
        return cls(**values)  # type: ignore[arg-type]
