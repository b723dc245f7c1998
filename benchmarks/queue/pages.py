"""How long the moderators' and admins' pages take on a wiki with many cases. It needs `make stack`."""

import statistics
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

import click

from benchmarks.queue.crowd import FIRST_ID, fill
from tests.servers.mariadb import MariaDb
from tests.servers.mediawiki import Wiki
from tests.servers.process import Server

_REPEATS = 3
_QUEUE = "Special:DuplicateQueue"
_PAGES: dict[str, tuple[str, dict[str, str | int]]] = {
    "An empty special page, for comparison": ("Special:BlankPage", {}),
    "Queue": (_QUEUE, {}),
    "Queue, far down": (_QUEUE, {"offset": f"30|{FIRST_ID}"}),
    "Queue, newest first": (_QUEUE, {"order": "newest"}),
    "By state": (_QUEUE, {"state": "dismissed"}),
    "By a kind that no case has": (_QUEUE, {"kind": "translation"}),
    "By namespace": (_QUEUE, {"namespace": 0}),
    "By a namespace that no case has": (_QUEUE, {"namespace": 12}),
    "By category": (_QUEUE, {"category": "Tenth"}),
    "By an empty category": (_QUEUE, {"category": "None"}),
    "By editor": (_QUEUE, {"editor": "Admin"}),
    "By an editor with no case": (_QUEUE, {"editor": "MediaWiki default"}),
    "By age": (_QUEUE, {"days": 1}),
    "By an age that every case has": (_QUEUE, {"days": 30}),
    "By a kind that no case has, newest first": (_QUEUE, {"kind": "translation", "order": "newest"}),
    "Backlog, newest first": (f"{_QUEUE}/backlog", {"order": "newest"}),
    "A case": (f"{_QUEUE}/{FIRST_ID + 1}", {}),
    "Settings": ("Special:DuplicateSettings", {}),
    "Preview": ("Special:DuplicateSettings/thresholds", {"queue": "0.95"}),
    "Preview for a namespace": ("Special:DuplicateSettings/thresholds", {"queue": "0.95", "namespace": 0}),
    "Preview for a namespace that no case has": ("Special:DuplicateSettings/thresholds", {"namespace": 12}),
}


def processor_seconds(server: Server) -> float:
    tasks = (task for pid in (server.pid, *server.children()) for task in Path(f"/proc/{pid}/task").iterdir())
    return sum(int((task / "schedstat").read_text().split()[0]) for task in tasks) / 1e9


def measure(
    wiki: Wiki, servers: list[Server], title: str, query: dict[str, str | int]
) -> tuple[float, float]:
    """Seconds by the clock, and the servers' processor time, which a busy machine changes far less."""
    started, used = time.perf_counter(), sum(map(processor_seconds, servers))
    wiki.admin.http.get("/index.php", params={"title": title, **query}).raise_for_status()
    return time.perf_counter() - started, sum(map(processor_seconds, servers)) - used


@click.command()
@click.option("--cases", default=100_000, show_default=True)
@click.option("--mariadb", is_flag=True, help="In place of SQLite.")
def main(cases: int, mariadb: bool) -> None:
    """Print the median time of each whole page, as a signed-in admin gets it."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        database = stack.enter_context(MariaDb(folder / "database")) if mariadb else None
        wiki = Wiki.install(folder / "wiki", database)
        wiki.load("DejaWiki")
        wiki.update()
        fill(wiki, cases)
        stack.enter_context(wiki)
        servers: list[Server] = [wiki, database] if database else [wiki]
        for name, (title, query) in _PAGES.items():
            runs = [measure(wiki, servers, title, query) for _ in range(_REPEATS)]
            clock, processor = (1000 * statistics.median(times) for times in zip(*runs, strict=True))
            click.echo(f"{clock:6.0f} ms {processor:6.0f} ms of processor  {name}")
        if errors := wiki.take_errors():
            raise click.ClickException(errors)


if __name__ == "__main__":
    main()
