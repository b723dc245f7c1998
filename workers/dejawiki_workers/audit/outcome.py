"""A finished audit, as the reports read it."""

from collections.abc import Iterator

from dejawiki.answer import Suggestion
from dejawiki.request import Policy
from dejawiki.wiki import Page, Site
from dejawiki_workers.audit.clusters import Cluster, clusters_of, duplicated_words, ranked_once
from dejawiki_workers.audit.journal import Journal


class Audit:
    """Passages are fetched from the journal as they are asked for, so it must stay open."""

    def __init__(self, journal: Journal, site: Site, policy: Policy) -> None:
        self._journal = journal
        self.site = site
        self.policy = policy
        ranked = ranked_once(journal.pairs())
        self.clusters = clusters_of(ranked)
        self.unfinished = journal.unfinished()
        statuses = journal.statuses()
        self.too_short = statuses.get("too_short", 0)
        self.pages = sum(statuses.values()) - statuses.get("gone", 0)
        self.duplicated_pages = len({page_id for pair in ranked for page_id in pair[:2]})
        self.pairs = len(ranked)
        self.words = duplicated_words(ranked)

    def found(self, cluster: Cluster, most: int | None = None) -> Iterator[tuple[Page, Suggestion]]:
        """Each pair of a cluster, as one page and what its check said of the other."""
        return map(self._journal.found, cluster.pairs[:most])

    def titles(self, cluster: Cluster) -> dict[int, str]:
        titles: dict[int, str] = {}
        for page, match in self.found(cluster):
            titles |= {page.page_id: page.title, match.page_id: match.title}
        return titles
