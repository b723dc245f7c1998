"""Where an index is, and how to be let in."""

import re
from dataclasses import dataclass, field

from dejawiki.errors import InputError


@dataclass(frozen=True)
class Connection:
    """`shards` and `replicas` count when an index is created or rebuilt."""

    url: str = field(repr=False)
    index: str = "dejawiki"
    user: str | None = None
    password: str | None = field(default=None, repr=False)
    api_key: str | None = field(default=None, repr=False)
    ca_file: str | None = None
    shards: int = 1
    replicas: int = 0

    def __post_init__(self) -> None:
        # A star or a comma would name other people's indexes, and a dot those that we derive from this name.
        if not re.fullmatch(r"[a-z0-9][a-z0-9_-]{0,199}", self.index):
            raise InputError(
                "DEJAWIKI_INDEX may hold only lower-case letters, digits, hyphens and underscores."
            )
        if bool(self.user) != bool(self.password):
            raise InputError("Set both DEJAWIKI_SEARCH_USER and DEJAWIKI_SEARCH_PASSWORD, or neither.")
        if self.api_key and self.user:
            raise InputError("Set DEJAWIKI_SEARCH_API_KEY or DEJAWIKI_SEARCH_USER, not both.")
        if self.api_key and not re.fullmatch(r"[\w+/=-]+", self.api_key, re.ASCII):
            raise InputError("DEJAWIKI_SEARCH_API_KEY must be the key in its `encoded` (base64) form.")
        if self.shards < 1 or self.replicas < 0:
            raise InputError(
                "DEJAWIKI_SEARCH_SHARDS must be at least 1, and DEJAWIKI_SEARCH_REPLICAS at least 0."
            )
