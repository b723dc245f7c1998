"""`dejawiki audit`."""

import os
from collections.abc import Iterable
from pathlib import Path

import click
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from dejawiki.errors import InputError
from dejawiki.index import FORMAT, PassageIndex
from dejawiki.request import Policy
from dejawiki.wiki import Site
from dejawiki_service import options
from dejawiki_service.files import encoding_option
from dejawiki_service.following import open_wiki
from dejawiki_service.indexing import index_dumps
from dejawiki_service.reports import data
from dejawiki_service.reports.page import as_html
from dejawiki_service.reports.summary import show_summary
from dejawiki_service.reports.wording import plural
from dejawiki_service.settings import Settings
from dejawiki_service.terminal import open_console
from dejawiki_service.wiring import open_filled_index, open_index
from dejawiki_workers.audit.journal import Journal, open_journal
from dejawiki_workers.audit.outcome import Audit
from dejawiki_workers.audit.survey import IndexPlace, survey
from dejawiki_workers.cases.backlog import post_backlog
from dejawiki_workers.wiki.backend import Backend

_REPORT = click.Path(dir_okay=False, writable=True, allow_dash=True)


@click.command()
@click.argument("dumps", metavar="[DUMP]...", nargs=-1)
@options.as_json
@click.option("--csv", type=_REPORT, help="Write one row for each pair of pages.")
@click.option("--html", type=_REPORT, help="Write a report with the passages side by side.")
@click.option("--to-wiki", is_flag=True, help="Send the pairs to the backlog tab of the wiki's queue.")
@click.option(
    "--threshold", type=click.FloatRange(0, 1), default=Policy.threshold, help="The lowest score to report."
)
@click.option("--min-words", type=click.IntRange(1), default=Policy.min_words, help="The shortest passage.")
@click.option("--code", is_flag=True, help="Count code blocks as prose.")
@click.option(
    "--skip-namespace",
    type=int,
    multiple=True,
    metavar="N",
    help="Leave it out, as talk is. May be repeated.",
)
@click.option(
    "--work",
    type=click.Path(file_okay=False, path_type=Path),
    default="dejawiki-audit",
    show_default=True,
    help="Where progress is kept.",
)
@click.option("--restart", is_flag=True, help="Forget the progress that was kept.")
@encoding_option
@options.index_options
def command(
    dumps: tuple[str, ...],
    as_json: bool,
    csv: str | None,
    html: str | None,
    to_wiki: bool,
    threshold: float,
    min_words: int,
    code: bool,
    skip_namespace: tuple[int, ...],
    work: Path,
    restart: bool,
    encoding: str | None,
    **flags: str | None,
) -> None:
    """Find the duplicates in the indexed wiki or, leaving the index alone, in MediaWiki XML exports.

    An audit that is interrupted goes on when the same command is run again.
    """
    outputs = [path for path in ("-" if as_json else None, csv, html) if path]
    _refuse_clashes(outputs, dumps, flags)
    settings = Settings.load(**flags)
    wiki = open_wiki(settings) if to_wiki else None
    audited = Settings(data=str(work / "index")) if dumps else settings
    index = open_index(audited) if dumps else open_filled_index(audited)

    with open_journal(work) as journal:
        if restart:
            journal.start_afresh(dumps="")
        if dumps:
            _load(dumps, encoding, index, journal)
        site = index.site() or Site()
        policy = Policy(threshold, min_words, _skipped(skip_namespace, site), code=code)
        _survey(IndexPlace(open_index, audited), policy, journal)

        audit = Audit(journal, site, policy)
        if as_json:
            _write("-", data.as_json(audit))
        if csv:
            _write(csv, data.as_csv(audit))
        if html:
            _write(html, as_html(audit, (settings.wiki_url if not dumps else None) or site.base))
        if "-" not in outputs:
            show_summary(audit, open_console())
        if audit.clusters and not outputs and not wiki:
            click.echo("To read the passages side by side, run this again with --html report.html.", err=True)
        if wiki:
            _send(audit, wiki, index)


def _refuse_clashes(outputs: list[str], dumps: tuple[str, ...], flags: dict[str, str | None]) -> None:
    places = [path if path == "-" else os.path.realpath(path) for path in outputs]
    if len(set(places)) < len(places) or set(places) & set(map(os.path.realpath, dumps)):
        raise click.UsageError("Each report needs a file of its own, and only one can be standard output.")
    if dumps and any(flags.values()):
        raise click.UsageError("A DUMP is indexed under --work. Leave it out to audit an existing index.")


def _skipped(namespaces: tuple[int, ...], site: Site) -> tuple[int, ...] | None:
    talk = {number | 1 for _, number in (("", 0), *site.namespaces) if number >= 0}
    return tuple(sorted(talk.union(namespaces))) if namespaces else None


def _load(dumps: tuple[str, ...], encoding: str | None, index: PassageIndex, journal: Journal) -> None:
    """Files that were indexed for an earlier run, and have not changed, are not read again."""
    files = [Path(dump) for dump in dumps if dump != "-" and Path(dump).is_file()]
    states = [(str(file.resolve()), file.stat().st_size, file.stat().st_mtime_ns) for file in files]
    identity = repr([FORMAT, encoding, *states])
    if len(files) < len(dumps) or journal.note("dumps") != identity or index.site() is None:
        journal.start_afresh(dumps="")
        index_dumps(dumps, index, encoding, rebuild=True)
        journal.start_afresh(dumps=identity if len(files) == len(dumps) else "")


def _progress() -> Progress:
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    return Progress(*columns, console=Console(stderr=True), refresh_per_second=2, speed_estimate_period=120)


def _survey(place: IndexPlace, policy: Policy, journal: Journal) -> None:
    steps = survey(place, policy, journal)
    done, total = next(steps)
    if done:
        click.echo(f"{done:,} of {plural(total, 'page')} were checked by an earlier run.", err=True)
    if done == total:
        return
    try:
        with _progress() as progress:
            bar = progress.add_task("Checking", total=total, completed=done)
            for done, _ in steps:
                progress.update(bar, completed=done)
    except KeyboardInterrupt:
        click.echo("Run the same command to go on from here.", err=True)
        raise


def _write(path: str, pieces: Iterable[str]) -> None:
    try:
        with click.open_file(path, "wb") as file:
            file.writelines(piece.encode() for piece in pieces)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InputError(f"{path} cannot be written: {error.strerror}. The findings are kept.") from error


def _send(audit: Audit, wiki: Backend, index: PassageIndex) -> None:
    pairs = (pair for cluster in audit.clusters for pair in audit.found(cluster))
    with _progress() as progress:
        sent = post_backlog(progress.track(pairs, audit.pairs, description="Sending"), wiki, index)
    click.echo(f"Sent {sent:,} of {plural(audit.pairs, 'pair')} to the wiki's backlog.", err=True)
    if sent < audit.pairs:
        click.echo("The wiki no longer has the others' revisions, or their shared text.", err=True)
