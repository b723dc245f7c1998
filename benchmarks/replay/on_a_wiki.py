"""The saves through a real MediaWiki that `dejawiki serve` follows. It needs `make stack`."""

import json
from collections.abc import Iterable
from pathlib import Path

from benchmarks.replay.saves import Opened, Save
from tests.servers.chain import Chain
from tests.servers.mediawiki import Wiki

_CASES = """
    SELECT copy.page_title AS copy, origin.page_title AS origin,
        dwc_first, dwc_situation, dwc_figures, dwe_data
    FROM dejawiki_case JOIN dejawiki_evidence ON dwe_case = dwc_id
    JOIN page copy ON copy.page_id = dwc_page JOIN page origin ON origin.page_id = dwc_source
    WHERE dwc_state IN ('open', 'held', 'settled') ORDER BY dwc_id
"""


def replay_on_a_wiki(saves: Iterable[Save], folder: Path) -> list[Opened]:
    wiki = Wiki.install(folder)
    wiki.load("DejaWiki")
    wiki.update()
    with wiki, Chain(wiki) as chain:
        for save in saves:
            wiki.user("Copier" if save.copied_from else "Contributor").edit(save.title, save.text)
            # Years pass in minutes here, and the page's next revision would take the copy away unseen.
            if save.copied_from:
                chain.settle()
        chain.settle()
        rows = wiki.sql(" ".join(_CASES.split()))
    return [
        Opened(
            row["copy"].replace("_", " "),
            row["origin"].replace("_", " "),
            row["dwc_first"],
            row["dwc_situation"],
            json.loads(row["dwc_figures"])["score"],
            [(one["draft_text"], one["source_text"]) for one in json.loads(row["dwe_data"])["passages"]],
        )
        for row in rows
    ]
