"""Time the way from a save to its case on real servers: `python -m benchmarks.save_to_case`.

It needs `make stack`. Every server runs on this machine, so the figures include their fight for its cores.
"""

import shutil
import sqlite3
import tempfile
import time
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from itertools import takewhile
from pathlib import Path

import click

from benchmarks.speed.bench import show
from dejawiki_service.following import open_wiki
from tests.chain.texts import export_of, exported_page, page
from tests.servers.chain import Chain
from tests.servers.mediawiki import Wiki
from tests.servers.opensearch import OpenSearch
from tests.servers.process import wait_for

SOURCES = 50
# Above those of an index that was loaded from dumps, whose pages the wiki's own would otherwise replace.
_FIRST_PAGE_ID = 2_000_000_000
_SETTINGS = "$wgRateLimits['dejawiki-check'] = ['user' => [1000000, 60]]; $wgDevelopmentWarnings = false;"
# Hook handlers run in the order of their registration, and an extension's come after these.
_HOOK_TIMER = """
$wgHooks['RevisionFromEditComplete'][] = static function () { $GLOBALS['hookStart'] = hrtime( true ); };
$wgExtensionFunctions[] = static fn () => MediaWiki\\MediaWikiServices::getInstance()->getHookContainer()
    ->register( 'RevisionFromEditComplete', static function () use ( $IP ) {
        file_put_contents( "$IP/../hook.log", hrtime( true ) - $GLOBALS['hookStart'] . "\\n", FILE_APPEND );
    } );
"""


@contextmanager
def seeded(search: OpenSearch | None, **settings: object) -> Iterator[Chain]:
    with tempfile.TemporaryDirectory() as folder:
        wiki = Wiki.install(Path(folder))
        wiki.load("DejaWiki")
        wiki.update()
        wiki.configure(_SETTINGS + _HOOK_TIMER)
        wiki.sql(f"UPDATE sqlite_sequence SET seq = {_FIRST_PAGE_ID} WHERE name = 'page'")
        with wiki, Chain(wiki, search, sync_hours=0, **settings) as chain:
            for number in range(SOURCES):
                wiki.admin.edit(f"Source {number}", page(*((number, part) for part in range(8))))
            chain.settle()
            yield chain


def edit_text(number: int, copy_every: int) -> str:
    """Three paragraphs, one of which may come from a source."""
    source = number % SOURCES, number // SOURCES % 8
    return page(f"{number} a", f"{number} b" if number % copy_every else source, f"{number} c")


def _database(chain: Chain) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(chain.wiki.folder / "data/wiki.sqlite", timeout=60))


def case_rows(chain: Chain, columns: str) -> set[tuple[object, ...]]:
    with _database(chain) as database:
        joined = (
            "dejawiki_case JOIN page copy ON copy.page_id = dwc_page JOIN page ON page.page_id = dwc_source"
        )
        return set(database.execute(f"SELECT {columns} FROM {joined} WHERE dwc_state IN ('open', 'held')"))


def time_saves(chain: Chain, edits: int, rate: float, copy_every: int) -> None:
    """From the save's response until its case can be read. Saves start on time, however slow the last was."""
    author = chain.wiki.user("Ann")
    author.token()
    saved: dict[object, float] = {}
    seen: dict[object, float] = {}
    start = time.monotonic()

    def save(number: int) -> None:
        time.sleep(max(start + number / rate - time.monotonic(), 0))
        page_id = author.edit(f"Edit {number}", edit_text(number, copy_every))["pageid"]
        saved[page_id] = time.monotonic()

    with ThreadPoolExecutor(4) as authors:
        saves = [authors.submit(save, number) for number in range(edits)]
        while len(seen) < len(range(0, edits, copy_every)):
            if time.monotonic() > start + edits / rate + 300:
                raise click.ClickException(f"Only {len(seen)} copies got their case")
            for (page_id,) in case_rows(chain, "dwc_page"):
                seen.setdefault(page_id, time.monotonic())
            time.sleep(0.05)
    for done in saves:
        done.result()
    chain.settle()
    reached = edits / (max(saved.values()) - start)
    show(f"Save to case, at {reached:.1f} edits a second", [seen[key] - saved[key] for key in seen])
    show("The hook", [int(line) / 1e9 for line in (chain.wiki.folder / "hook.log").read_text().split()])


def list_indexed_pages(chain: Chain) -> None:
    """The extension takes a page that the wiki lacks for a hidden one, and would ask again without it."""
    rows = [(page_id, f"Indexed_{page_id}") for page_id, _ in chain.index().scan()]
    with _database(chain) as database, database:
        database.executemany(
            "INSERT OR IGNORE INTO page (page_id, page_title, page_namespace, page_random, page_touched,"
            " page_latest, page_len) VALUES (?, ?, 0, 0, '20010101000000', 1, 1)",
            rows,
        )


def time_drafts(chain: Chain, name: str, numbers: Iterable[int]) -> None:
    author = chain.wiki.user("Ann")
    seconds = []
    for number in numbers:
        text, start = edit_text(number, 2), time.perf_counter()
        author.post("dejawikicheck", title=f"Draft {number}", text=text)
        seconds.append(time.perf_counter() - start)
    show(name, seconds)


def time_drafts_in_backfill(chain: Chain, drafts: int, pages: int) -> None:
    """The import is over before the backend starts on it, so that only the backfill competes."""
    exports = [
        exported_page(f"Imported {n}", ("2001-01-01T00:00:00Z", edit_text(-n - 1, 10**9)))
        for n in range(pages)
    ]
    backend = open_wiki(chain.settings)
    with chain.service.down():
        chain.wiki.script("importDump", "--no-updates", stdin=export_of(*exports))
    wait_for(lambda: backend.pending().count < pages, "the backfill to start")
    while_it_lasts = takewhile(
        lambda number: number % 10 or backend.pending().count, range(drafts, 2 * drafts)
    )
    time_drafts(chain, "A draft through MediaWiki's API, during a backfill", while_it_lasts)


def cases_from(search: OpenSearch, workers: int, shards: int, edits: int) -> set[tuple[object, ...]]:
    """Every edit is a copy, and all wait before a worker starts, so that the workers' jobs overlap."""
    with seeded(search, search_shards=shards) as chain:
        for _ in range(workers - 1):
            chain.add_worker()
        with ExitStack() as waiting:
            for worker in chain.workers:
                waiting.enter_context(worker.frozen())
            for number in range(edits):
                chain.wiki.admin.edit(f"Edit {number}", edit_text(number // 2, 2))
        chain.settle(600)
        if not all('"page done"' in worker.log for worker in chain.workers):
            raise click.ClickException("A worker had no part in the run")
        return case_rows(chain, "copy.page_title, page.page_title, dwc_first, dwc_situation")


@click.command()
@click.option("--only", type=click.Choice(["saves", "drafts", "workers"]), help="Run one part.")
@click.option("--edits", default=300, show_default=True, help="How many saves, and how many drafts.")
@click.option("--rate", default=10.0, show_default=True, help="Saves a second.")
@click.option("--copy-every", default=5, show_default=True, help="One save in this many is a copy.")
@click.option(
    "--data", type=click.Path(exists=True), help="An embedded index to check the drafts against a copy of."
)
def main(only: str | None, edits: int, rate: float, copy_every: int, data: str | None) -> None:
    if only in (None, "drafts"):
        with tempfile.TemporaryDirectory() as folder:
            if data:
                shutil.copytree(data, folder, dirs_exist_ok=True)
            with seeded(None, data=folder) as chain:
                click.echo(f"{chain.index().totals().pages:,} pages in the embedded index")
                list_indexed_pages(chain)
                time_drafts(chain, "A draft through MediaWiki's API", range(edits))
                time_drafts_in_backfill(chain, edits, pages=max(5 * edits, 1000))
    if only != "drafts":
        with OpenSearch("-Xms2g -Xmx2g") as search:
            if only != "workers":
                with seeded(search) as chain:
                    time_saves(chain, edits, rate, copy_every)
            if only != "saves":
                one, two = (cases_from(search, *size, edits // 3) for size in ((1, 1), (2, 4)))
                click.echo(f"One worker, one shard: {len(one)} cases. Two workers, four shards: {len(two)}.")
                click.echo(f"Cases that differ: {len(one ^ two)}")


if __name__ == "__main__":
    main()
