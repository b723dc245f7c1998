"""The peers' own script, and the ratios that the goals are stated in."""

import json
import re
import subprocess
import sys

import click

from benchmarks.speed.bench import Bench

_LOADING = re.compile(r"^(?:strip_code.*|index \d+ paragraphs): ([\d.]+) s wall", re.MULTILINE)
_RATIOS = {
    "Indexing, embedded, times as fast as the peers": ("index, peers", "index, the drafts' wiki, embedded"),
    "Indexing, OpenSearch, times as fast as the peers": (
        "index, peers",
        "index, the drafts' wiki, OpenSearch",
    ),
    **{
        f"One check, {figure}, times as fast as {peer}": (f"{figure}, {peer}", f"{figure}, embedded")
        for peer in ("search_then_5grams", "paragraph_search")
        for figure in ("median", "p95")
    },
    "Indexing ten files, times as long as one": ("index, ten files, embedded", "index, one file, embedded"),
    "One check in ten files, median, times as long as in one": ("median, ten files", "median, one file"),
}


def peers(bench: Bench) -> None:
    if not bench.tools:
        return
    command = [sys.executable, str(bench.tools / "peers.py"), str(bench.data / "drafts"), bench.search.url]
    report = subprocess.check_output(command, text=True)
    click.echo(report, nl=False)
    stripping, loading = map(float, _LOADING.findall(report))
    bench.seconds["index, peers"] = stripping + loading
    for row in (json.loads(line) for line in report.splitlines() if line.startswith("{")):
        bench.seconds[f"median, {row['peer']}"] = row["p50_ms"] / 1000
        bench.seconds[f"p95, {row['peer']}"] = row["p95_ms"] / 1000


def show_ratios(bench: Bench) -> None:
    for name, (over, under) in _RATIOS.items():
        if over in bench.seconds and under in bench.seconds:
            click.echo(f"{name}: {bench.seconds[over] / bench.seconds[under]:.2f}")
