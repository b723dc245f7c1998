"""What the search for translations adds to a check, in processor time.

    python -m benchmarks.languages.cost DRAFTS.jsonl

The drafts are checked against the index that the settings name.
"""

from collections import defaultdict
from pathlib import Path
from statistics import median
from time import process_time

import click

from dejawiki.check import check
from dejawiki.draft import added_prose
from dejawiki.index import Exclusions
from dejawiki.request import Request
from dejawiki.translation.search import find_translations
from dejawiki.wiki import Site
from dejawiki_service.settings import Settings
from dejawiki_service.wire import decode
from dejawiki_service.wiring import open_filled_index


@click.command(help=__doc__)
@click.argument("drafts", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def main(drafts: Path) -> None:
    index = open_filled_index(Settings.load())
    site = index.site() or Site()
    times = defaultdict(list)
    for line in drafts.read_bytes().splitlines():
        request = decode(line, Request)
        draft = added_prose(request.text, request.base, site, request.policy)
        start = process_time()
        found = find_translations(draft.excerpt.text, draft.language, index, Exclusions())
        between = process_time()
        check(request, index)
        kind = "with a foreign paragraph" if found.consulted else "in the wiki's language"
        times[kind].append((between - start, process_time() - between))
    for kind, rows in times.items():
        search, whole = zip(*rows, strict=True)
        click.echo(
            f"{len(rows)} drafts {kind}: at the median, the search takes {median(search) * 1000:.2f} ms "
            f"and the whole check {median(whole) * 1000:.2f} ms"
        )


if __name__ == "__main__":
    main()
