"""Settings turned into a connection to the live wiki, and into what follows its edits."""

from collections.abc import Iterator
from contextlib import contextmanager

from dejawiki.errors import InputError
from dejawiki.index import PassageIndex
from dejawiki_service.settings import Settings
from dejawiki_workers.delivery.follower import Follower
from dejawiki_workers.wiki.backend import Backend
from dejawiki_workers.wiki.client import WikiClient
lazy from dejawiki_workers.delivery.relay import Relay


class NoWiki:
    def status(self) -> dict[str, object]:
        return {"following": False}


def open_wiki(settings: Settings) -> Backend:
    if not settings.wiki_url:
        raise InputError("Set DEJAWIKI_WIKI_URL to the address of the wiki's api.php.")
    if not (settings.wiki_user and settings.wiki_password):
        raise InputError(
            "Set DEJAWIKI_WIKI_USER and DEJAWIKI_WIKI_PASSWORD, as the wiki's "
            "`php maintenance/run.php DejaWiki:CreateBackendAccount` prints them."
        )
    return Backend(WikiClient(settings.wiki_url, settings.wiki_user, settings.wiki_password))


@contextmanager
def follow_wiki(settings: Settings, index: PassageIndex) -> Iterator[Follower | NoWiki]:
    if not settings.wiki_url:
        yield NoWiki()
        return
    relay = Relay(settings.redis_url) if settings.redis_url else None
    with Follower(open_wiki(settings), index, relay, settings.sync_hours) as follower:
        yield follower
