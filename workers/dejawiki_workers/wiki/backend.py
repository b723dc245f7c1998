"""The extension's API modules for the backend, one method each."""

from collections.abc import Collection, Sequence

import msgspec

from dejawiki.situations.report import Report
from dejawiki_workers.wiki.client import WikiClient
from dejawiki_workers.wiki.messages import Lease, Listing, Outcome, PageHistory, Pending

MOST_IDS = 200
"""What one request may name."""


class Backend:
    def __init__(self, client: WikiClient) -> None:
        self.client = client

    def pending(self, age: int = 0) -> Pending:
        """`due` leaves out changes that are younger than `age` seconds."""
        return self.client.get("dejawikipending", Pending, age=age)

    def lease(self, page_ids: Sequence[int]) -> Lease:
        """Pages that have nothing due, or are with another worker, are left out."""
        return self.client.post("dejawikilease", Lease, pageids=page_ids)

    def finish(self, lease: Lease, outcomes: Sequence[Outcome]) -> list[int]:
        """Post the outcomes, which clears their rows. Gives the pages that have changed again meanwhile."""
        return self._report(outcomes, lease.token)

    def add_to_backlog(self, reports: Sequence[Report]) -> None:
        self._report(reports, None)

    def pages(self, page_ids: Sequence[int]) -> Listing:
        return self.client.get("dejawikipages", Listing, pageids=page_ids)

    def pages_after(self, page_id: int) -> Listing:
        """The next pages in order of their ids; none at the end."""
        return self.client.get("dejawikipages", Listing, after=page_id)

    def history(self, page_id: int) -> PageHistory:
        return self.client.get("dejawikihistory", PageHistory, pageid=page_id)

    def texts(self, revision_ids: Collection[int]) -> dict[int, str | None]:
        """None for a revision that is hidden or gone."""
        texts: dict[int, str | None] = {}
        while missing := [key for key in revision_ids if key not in texts]:
            texts.update(
                self.client.get("dejawikitexts", list[tuple[int, str | None]], revids=missing[:MOST_IDS])
            )
        return texts

    def _report(self, items: Sequence[Outcome | Report], token: str | None) -> list[int]:
        encoded = msgspec.json.encode(items).decode()
        return self.client.post("dejawikireport", dict[str, list[int]], lease=token, items=encoded)["again"]
