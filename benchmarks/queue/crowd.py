"""Rows for a wiki with very many cases, written as SQL because saving that many pages would take an hour."""

import json
import random
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from itertools import batched

from tests.servers.mediawiki import Wiki

FIRST_ID = 1000
_ROWS_AT_ONCE = 500
_STATES = {"open": 80, "below": 8, "settled": 4, "resolved": 5, "dismissed": 3}
_KINDS = {"copy": 70, "light_rewrite": 25, "heavy_rewrite": 5}
_SITUATIONS = {"uncredited_copy": 80, "duplicate_page": 10, "split": 10}

type Row = dict[str, str | int | None]


def fill(wiki: Wiki, count: int) -> None:
    """Each case has a page of its own, with the main page's content, and the page before it as its source."""
    tables: dict[str, list[Row]] = {}
    chance = random.Random(0)
    for number in range(count + 1):
        time = datetime.now(UTC) - timedelta(days=30 * (count - number) / count)
        for table, row in _page(FIRST_ID + number, time):
            tables.setdefault(table, []).append(row)
        for table, row in _case(FIRST_ID + number, time, chance) if number else ():
            tables.setdefault(table, []).append(row)
    script = wiki.folder / "crowd.sql"
    script.write_text("".join(line for table, rows in tables.items() for line in _inserts(table, rows)))
    wiki.script("sql", script)


def _page(key: int, time: datetime) -> Iterator[tuple[str, Row]]:
    stamp = f"{time:%Y%m%d%H%M%S}"
    page: Row = {"id": key, "namespace": 0, "title": f"Page_{key}", "random": 0, "touched": stamp, "len": 1}
    yield "page", _prefixed("page", page | {"latest": key, "content_model": "wikitext"})
    revision: Row = {"id": key, "page": key, "comment_id": 1, "actor": 1, "timestamp": stamp, "parent_id": 0}
    yield "revision", _prefixed("rev", revision)
    yield "slots", _prefixed("slot", {"revision_id": key, "role_id": 1, "content_id": 1, "origin": key})
    if key % 10 == 0:
        yield "categorylinks", _prefixed("cl", {"from": key, "to": "Tenth", "timestamp": stamp})


def _case(key: int, time: datetime, chance: random.Random) -> Iterator[tuple[str, Row]]:
    state, kind, situation = (
        chance.choices(list(shares), list(shares.values()))[0] for shares in (_STATES, _KINDS, _SITUATIONS)
    )
    score = round(chance.uniform(0.2, 0.89) if state == "below" else chance.uniform(0.9, 1), 2)
    words = round(chance.lognormvariate(4.5, 0.8))
    figures = {
        "score": score,
        "shipped_score": score,
        "words": words,
        "dimensions": {name: round(chance.random(), 2) for name in ("content", "structure", "style")},
        "coverage": {side: round(chance.random(), 2) for side in ("draft", "source")},
    }
    stamp = f"{time:%Y%m%d%H%M%S}"
    action = {"resolved": "credited", "dismissed": "nothing"}.get(state)
    verdict: Row = {"action": action, "right": int(chance.random() < score), "undo_state": "open"}
    verdict |= {"moderator": 1, "moderated": stamp}
    case: Row = {"id": key, "pair": f"{key - 1}:{key}", "page": key, "page_rev": key, "seen_rev": key}
    case |= {"source": key - 1, "source_rev": key - 1, "first": "source", "kind": kind, "state": state}
    case |= {"situation": situation, "priority": round(score * words), "figures": json.dumps(figures)}
    case |= {"backlog": 0, "timestamp": stamp, "reason": "removed" if state == "settled" else None}
    yield "dejawiki_case", _prefixed("dwc", case | (verdict if action else dict.fromkeys(verdict)))
    text = " ".join(f"w{chance.randrange(10_000)}" for _ in range(words))
    passage: dict[str, object] = {"section": ""}
    for side in ("draft", "source"):
        passage |= {side: [0, 50], f"{side}_text": text, f"{side}_shared": [[0, len(text)]]}
    evidence = json.dumps({"passages": [passage], "disagreements": []})
    yield "dejawiki_evidence", _prefixed("dwe", {"case": key, "data": evidence})


def _prefixed(prefix: str, row: Row) -> Row:
    return {f"{prefix}_{name}": value for name, value in row.items()}


def _inserts(table: str, rows: list[Row]) -> Iterator[str]:
    for batch in batched(rows, _ROWS_AT_ONCE, strict=False):
        values = (
            ",".join("NULL" if value is None else repr(value) for value in row.values()) for row in batch
        )
        yield f"INSERT INTO {table} ({','.join(rows[0])}) VALUES ({'),('.join(values)});\n"
