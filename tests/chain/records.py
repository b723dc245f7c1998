"""What the wiki's tables and the index hold, read directly."""

import json
import sqlite3
from contextlib import closing
from types import SimpleNamespace

from dejawiki.check import check
from dejawiki.request import Request


def query(wiki, sql, *values):
    with closing(sqlite3.connect(wiki.folder / "data/wiki.sqlite", timeout=60)) as database, database:
        database.row_factory = sqlite3.Row
        return [SimpleNamespace(**row) for row in database.execute(sql, values)]


def cases(wiki, page_id=None):
    """Every case that reached the threshold, or those with the page on either side."""
    rows = query(
        wiki,
        """SELECT dwc_id id, dwc_page page, dwc_page_rev revision, dwc_source source,
                  dwc_source_rev source_revision, dwc_first first, dwc_state state, dwc_reason reason,
                  dwc_situation situation, dwc_backlog backlog, dwe_data evidence
           FROM dejawiki_case LEFT JOIN dejawiki_evidence ON dwe_case = dwc_id
           WHERE dwc_state != 'below' AND (?1 IS NULL OR ?1 IN (dwc_page, dwc_source)) ORDER BY dwc_id""",
        page_id,
    )
    for row in rows:
        row.evidence = json.loads(row.evidence or "null")
    return rows


def holders(index, text):
    """The titles that a check of the text suggests."""
    return sorted(suggestion.title for suggestion in check(Request(text), index).suggestions)


def contents(index):
    """Each page with its prose."""
    return index.sources([page_id for page_id, head in index.scan() if head.page])
