"""The audit as one HTML file that needs no script, no other file and no network."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from urllib.parse import urlsplit, urlunsplit

from jinja2 import Environment, PackageLoader, StrictUndefined

from dejawiki.answer import Suggestion
from dejawiki.wiki import Page
from dejawiki_service.reports.summary import headline
from dejawiki_service.reports.wording import kind_name, pieces, plural
from dejawiki_workers.audit.clusters import Cluster
from dejawiki_workers.audit.outcome import Audit

# A browser slows down past some tens of megabytes. JSON and CSV have no such limits.
MOST_CLUSTERS = 1000
MOST_PAIRS = 200
"""In one cluster."""
MOST_CHARACTERS = 10_000_000
"""Of passages. Pairs past this are listed without theirs."""


@dataclass(frozen=True)
class _Shown:
    cluster: Cluster
    titles: dict[int, str]
    pairs: list[tuple[Page, Suggestion, bool]]
    """Each with whether its passages are shown."""


def as_html(audit: Audit, wiki_url: str) -> Iterator[str]:
    """`wiki_url` is that of the wiki's api.php or of any of its pages; without it nothing is linked."""
    environment = Environment(
        loader=PackageLoader(__package__, "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(kind_name=kind_name, pieces=pieces, plural=plural)
    return environment.get_template("audit.html").generate(
        audit=audit, headline=headline(audit), shown=_shown(audit), listed=MOST_CLUSTERS, link=_link(wiki_url)
    )


def _shown(audit: Audit) -> Iterator[_Shown]:
    room = MOST_CHARACTERS
    for cluster in audit.clusters[:MOST_CLUSTERS]:
        pairs = []
        for page, match in audit.found(cluster, MOST_PAIRS):
            match = replace(match, passages=tuple(sorted(match.passages, key=lambda p: -len(p.draft_text))))
            size = sum(len(passage.draft_text) + len(passage.source_text) for passage in match.passages)
            pairs.append((page, match, fits := size <= room))
            room -= size * fits
        yield _Shown(cluster, audit.titles(cluster), pairs)


def _link(wiki_url: str) -> str:
    """What a page id is appended to. Any credentials in the address stay out of the report."""
    try:
        scheme, host, path, _, _ = urlsplit(wiki_url)
    except ValueError:
        return ""
    path = path.replace("/api.php", "/index.php")
    return (
        urlunsplit((scheme, host.rpartition("@")[2], path, "curid=", ""))
        if scheme in ("http", "https")
        else ""
    )
