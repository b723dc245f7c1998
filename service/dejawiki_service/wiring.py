"""Settings turned into the objects that commands work with."""

from pathlib import Path

from dejawiki.errors import InputError
from dejawiki.index import PassageIndex
from dejawiki_service.settings import Settings
lazy from dejawiki_search.embedded import EmbeddedIndex
lazy from dejawiki_search.server import Connection, ServerIndex


def open_index(settings: Settings) -> PassageIndex:
    if settings.search_url is None:
        return EmbeddedIndex(Path(settings.data))

    return ServerIndex(
        Connection(
            settings.search_url,
            settings.index,
            settings.search_user,
            settings.search_password,
            settings.search_api_key,
            settings.search_ca_file,
            settings.search_shards,
            settings.search_replicas,
        )
    )


def open_filled_index(settings: Settings) -> PassageIndex:
    index = open_index(settings)
    if index.site() is None:
        place = (
            f"named {settings.index} on the search server" if settings.search_url else f"in {settings.data}"
        )
        raise InputError(
            f"There is no index {place}. Make one with `dejawiki index DUMP` or `dejawiki sync`."
        )
    return index
