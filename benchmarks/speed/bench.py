"""What the timed parts share: the data, the indexes made from it, and the ways to time."""

import json
import os
import statistics
import subprocess
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import click
import msgspec

from dejawiki.index import PassageIndex
from dejawiki.request import Request
from dejawiki_service.settings import Settings
from dejawiki_service.wiring import open_index
from tests.servers.dejawiki_processes import DEJAWIKI, variables
from tests.servers.opensearch import OpenSearch

type Place = Mapping[str, object]
"""The settings that name an index."""


class Run(NamedTuple):
    seconds: float
    megabytes: float
    """A bound on the peak of the largest process: Linux counts the one that started it too."""

    def __str__(self) -> str:
        return f"{self.seconds:,.2f} s, at most {self.megabytes:,.0f} MB"


def run(*arguments: str | Path, place: Place | None = None, output: Path = Path(os.devnull)) -> Run:
    start = time.perf_counter()
    with output.open("wb") as results:
        process = subprocess.Popen(
            [DEJAWIKI, *arguments], env=variables(place or {}), stdout=results, stderr=subprocess.DEVNULL
        )
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise click.ClickException(f"dejawiki {arguments[0]} failed")
    return Run(time.perf_counter() - start, usage.ru_maxrss / 1024)


def each_timed[T](work: Callable[[T], object], items: Iterable[T]) -> list[float]:
    seconds = []
    for item in items:
        start = time.perf_counter()
        work(item)
        seconds.append(time.perf_counter() - start)
    return seconds


def show(name: str, seconds: Sequence[float]) -> tuple[float, float]:
    median, p95 = statistics.median(seconds), statistics.quantiles(seconds, n=20, method="inclusive")[-1]
    click.echo(f"{name}: median {median * 1000:,.1f} ms, p95 {p95 * 1000:,.1f} ms, of {len(seconds)}")
    return median, p95


def opened(place: Place) -> PassageIndex:
    return open_index(Settings.load(**{name: str(value) for name, value in place.items()}))


class Bench(ExitStack):
    """Each index is made, and timed, by the first part that needs it."""

    def __init__(self, data: Path, tools: Path | None) -> None:
        super().__init__()
        self.data, self.tools = data, tools
        self.folder = Path(self.enter_context(TemporaryDirectory()))
        self.wiki, self.drafts = data / "drafts/wiki.xml.xz", data / "drafts/drafts.jsonl"
        self.scale = sorted(data.glob("scale/*.xml.xz"))
        self.seconds: dict[str, float] = {}
        """The timings that are compared with others at the end."""

    def indexed(self, name: str, place: Place, *dumps: Path) -> Place:
        taken = run("index", *dumps, place=place)
        click.echo(f"index, {name}: {taken}")
        self.seconds[f"index, {name}"] = taken.seconds
        return place

    @cached_property
    def requests(self) -> list[Request]:
        return msgspec.json.Decoder(Request).decode_lines(self.drafts.read_bytes())

    @cached_property
    def search(self) -> OpenSearch:
        return self.enter_context(OpenSearch("-Xms2g -Xmx2g"))

    @cached_property
    def embedded(self) -> Place:
        return self.indexed("the drafts' wiki, embedded", {"data": self.folder / "wiki"}, self.wiki)

    @cached_property
    def large(self) -> Place:
        return self.indexed("ten files, embedded", {"data": self.folder / "large"}, *self.scale)

    def check_all(self, name: str, place: Place) -> None:
        """Through the command line, with the accuracy of the answers if there is a scorer."""
        answers = self.folder / "answers.jsonl"
        click.echo(
            f"check --jsonl, {name}: {run('check', '--jsonl', self.drafts, place=place, output=answers)}"
        )
        if self.tools:
            scorer = [self.tools / "score_drafts.py", self.data / "drafts/truth.jsonl", answers]
            click.echo(f"  {json.loads(subprocess.check_output(scorer).splitlines()[-1])}")
