"""The timed parts, in the order in which they run."""

import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from http.client import HTTPConnection
from itertools import accumulate

import click

from benchmarks.speed.bench import Bench, Place, each_timed, opened, run, show
from benchmarks.speed.peers import peers
from dejawiki.check import check
from dejawiki.request import Request
from dejawiki_service import sample
from dejawiki_workers.dumps import open_dump
from tests.servers.dejawiki_processes import Service
from tests.servers.process import HOST

_CLIENTS = 8
_TURN = 100


def _checks(bench: Bench, places: dict[str, Place]) -> None:
    """The indexes take turns, so that a change in the host's speed meets them alike."""
    checks = {name: partial(check, index=opened(place)) for name, place in places.items()}
    seconds: dict[str, list[float]] = {name: [] for name in places}
    for at in range(0, len(bench.requests), _TURN):
        for name, work in checks.items():
            seconds[name] += each_timed(work, bench.requests[at : at + _TURN])
    for name, times in seconds.items():
        bench.seconds[f"median, {name}"], bench.seconds[f"p95, {name}"] = show(f"One check, {name}", times)


def embedded(bench: Bench) -> None:
    _checks(bench, {"embedded": bench.embedded})
    bench.check_all("embedded", bench.embedded)


def commands(bench: Bench) -> None:
    draft = str(sample.DRAFT)
    for arguments in (["--help"], ["check", draft], ["style", draft], ["demo"]):
        runs = sorted(run(*arguments, place=bench.embedded) for _ in range(5))
        click.echo(f"dejawiki {arguments[0]}, from cold: {runs[2]}")
    click.echo(f"dejawiki compare, from cold: {run('compare', draft, draft)}")


def _joined(texts: Iterator[str], size: int) -> str:
    return next(text for text in accumulate(texts, "{}\n\n{}".format) if len(text) >= size)[:size]


def large_pages(bench: Bench) -> None:
    index = opened(bench.embedded)
    with open_dump(bench.wiki) as known, open_dump(bench.scale[-1]) as unknown:
        long = (revision.text for revision in known.newest() if len(revision.text) > 20_000)
        base, copied = _joined(long, 300_000), _joined(long, 2_000_000)
        new = _joined((revision.text for revision in unknown.newest()), 2_000_000)
    cut = base.index("\n\n", len(base) // 2)
    paragraphs = (request.text.partition("\n")[0] for request in bench.requests[:40])
    edits = (Request(f"{base[:cut]}\n\n{paragraph}{base[cut:]}", base=base) for paragraph in paragraphs)
    show("A one-paragraph edit to a 300 KB page", each_timed(partial(check, index=index), edits))
    for name, text in (("new", new), ("wholly copied", copied)):
        click.echo(
            f"A 2 MB page, {name}: {each_timed(partial(check, index=index), [Request(text)])[0]:.1f} s"
        )


def http(bench: Bench) -> None:
    bodies = bench.drafts.read_bytes().splitlines()

    def ask(service: Service, share: list[bytes]) -> list[float]:
        """A plain client, since it runs on the cores that it measures."""
        with closing(HTTPConnection(HOST, service.port)) as connection:

            def post(body: bytes) -> None:
                connection.request("POST", "/v1/check", body, headers)
                response = connection.getresponse()
                if (answer := response.read()) and response.status != 200:
                    raise click.ClickException(answer.decode())

            headers = {"Authorization": service.http.headers["Authorization"]}
            return each_timed(post, share)

    with Service(bench.folder, **bench.embedded) as service, ThreadPoolExecutor(_CLIENTS) as clients:
        show("HTTP, one client", ask(service, bodies[:500]))
        rest = bodies[500:]
        start = time.perf_counter()
        list(clients.map(partial(ask, service), (rest[at::_CLIENTS] for at in range(_CLIENTS))))
        click.echo(
            f"HTTP, {_CLIENTS} clients: {len(rest) / (time.perf_counter() - start):.0f} checks a second"
        )


def scale(bench: Bench) -> None:
    small = bench.indexed("one file, embedded", {"data": bench.folder / "small"}, bench.scale[0])
    _checks(bench, {"one file": small, "ten files": bench.large})
    both = {"data": shutil.copytree(str(bench.large["data"]), bench.folder / "both")}
    bench.check_all(
        "ten files and the drafts' wiki", bench.indexed("the drafts' wiki added", both, bench.wiki)
    )


def audit(bench: Bench) -> None:
    click.echo(
        f"audit, ten files: {run('audit', '--json', '--work', bench.folder / 'audit', place=bench.large)}"
    )


def wiki(bench: Bench) -> None:
    subprocess.run(
        [sys.executable, "-m", "benchmarks.save_to_case", "--data", str(bench.large["data"])], check=True
    )
    for database in ([], ["--mariadb"]):
        subprocess.run([sys.executable, "-m", "benchmarks.queue.pages", *database], check=True)


def server(bench: Bench) -> None:
    place = bench.indexed("the drafts' wiki, OpenSearch", {"search_url": bench.search.url}, bench.wiki)
    bench.check_all("OpenSearch", place)
    _checks(bench, {"OpenSearch": place})


PARTS: dict[str, Callable[[Bench], None]] = {
    part.__name__: part for part in (embedded, peers, server, commands, large_pages, http, scale, wiki, audit)
}
