"""The refusal of an index that another version wrote."""

from dejawiki.errors import InputError
from dejawiki.index import FORMAT


def require_format(found: int, place: str) -> None:
    if found != FORMAT:
        raise InputError(
            f"The index {place} has format {found}, and this version reads format {FORMAT}. "
            "Rebuild it with `dejawiki sync --rebuild` or `dejawiki index --rebuild`."
        )
