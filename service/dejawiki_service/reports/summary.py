"""The audit in a terminal: the totals, and the largest clusters."""

from rich import box
from rich.console import Console
from rich.table import Table

from dejawiki_service.reports.wording import kind_name, plural
from dejawiki_service.terminal import plain
from dejawiki_workers.audit.outcome import Audit

_CLUSTERS = 15
_TITLES = 4
_UNFINISHED = 5


def headline(audit: Audit) -> str:
    if not audit.clusters:
        return f"No duplicates were found in {plural(audit.pages, 'page')}."
    return (
        f"{audit.duplicated_pages:,} of {audit.pages:,} pages share text with another: "
        f"about {audit.words:,} duplicated words, in {plural(len(audit.clusters), 'cluster')}."
    )


def show_summary(audit: Audit, console: Console) -> None:
    console.print(headline(audit))
    if audit.clusters:
        console.print(_largest(audit))
    if rest := audit.clusters[_CLUSTERS:]:
        console.print(f"And {plural(len(rest), 'smaller cluster')}.")
    if audit.unfinished:
        console.print(f"{plural(len(audit.unfinished), 'page')} could not be checked whole:")
        for page in audit.unfinished[:_UNFINISHED]:
            console.print(plain(f"  {page.title}: {page.reason}"))


def _largest(audit: Audit) -> Table:
    table = Table(box=box.HORIZONTALS, show_lines=True, pad_edge=False)
    for number in ("#", "Words"):
        table.add_column(number, justify="right", no_wrap=True)
    table.add_column("Largest pair", no_wrap=True)
    table.add_column("Pages", overflow="fold")
    for rank, cluster in enumerate(audit.clusters[:_CLUSTERS], 1):
        titles = list(audit.titles(cluster).values())
        if len(titles) > _TITLES:
            titles[_TITLES - 1 :] = [f"and {len(titles) - _TITLES + 1:,} more"]
        _, match = next(audit.found(cluster))
        table.add_row(str(rank), f"{cluster.words:,}", kind_name(match.kind), plain("\n".join(titles)))
    return table
