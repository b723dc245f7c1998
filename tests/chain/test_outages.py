"""A seeded run of edits during which every server is killed in turn."""

import os
import random
import signal
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from itertools import combinations

import pytest

from dejawiki.index import Exclusions
from dejawiki_service.wiring import open_index
from tests.chain.records import cases, contents, query
from tests.chain.texts import export, page
from tests.servers.chain import Chain
from tests.servers.process import wait_for

OPERATIONS = 500
DURING_AN_OUTAGE = 15


@dataclass(eq=False)
class Article:
    title: str
    paragraphs: list[int]
    page_id: int = 0
    was_deleted: bool = False
    sources: set[Article] = field(default_factory=set)


class People:
    """Each operation raises if the wiki refuses it. No paragraph, and no pair, has two copies."""

    def __init__(self, wiki, seed):
        self.wiki = wiki
        self.chance = random.Random(seed)
        self.live, self.deleted = [], []
        self.copied = set()
        self.numbers = iter(range(10**6))
        for _ in range(10):
            self.create()

    def operate(self, count):
        operations = [
            self.create,
            self.add,
            self.copy,
            self.remove,
            self.move,
            self.delete,
            self.restore,
            self.load,
        ]
        for operation in self.chance.choices(operations, [15, 20, 22, 13, 8, 9, 7, 6], k=count):
            operation()

    def save(self, user, article):
        article.page_id = self.wiki.user(user).edit(article.title, page(*article.paragraphs))["pageid"]

    def new_article(self):
        self.live.append(Article(f"Page {next(self.numbers)}", [next(self.numbers), next(self.numbers)]))
        return self.live[-1]

    def create(self):
        self.save("Ann", self.new_article())

    def load(self):
        article = self.new_article()
        self.wiki.admin.import_xml(export(article.title, ("2001-01-01T00:00:00Z", page(*article.paragraphs))))
        article.page_id = self.wiki.admin.get("query", titles=article.title)["query"]["pages"][0]["pageid"]

    def add(self):
        article = self.chance.choice(self.live)
        article.paragraphs.append(next(self.numbers))
        self.save("Ann", article)

    def copy(self):
        source, article = self.chance.sample(self.live, 2)
        fresh = [number for number in source.paragraphs if number not in self.copied]
        if not fresh or source in article.sources or article in source.sources:
            return self.add()
        article.paragraphs.append(self.chance.choice(fresh))
        article.sources.add(source)
        self.copied.add(article.paragraphs[-1])
        return self.save("Bob", article)

    def remove(self):
        article = self.chance.choice(self.live)
        article.paragraphs[self.chance.randrange(len(article.paragraphs))] = next(self.numbers)
        self.save("Cy", article)

    def move(self):
        article, title = self.chance.choice(self.live), f"Page {next(self.numbers)}"
        self.wiki.admin.move(article.title, title, noredirect=self.chance.random() < 0.5)
        article.title = title

    def delete(self):
        article = self.live.pop(self.chance.randrange(len(self.live)))
        self.wiki.admin.delete(article.title)
        article.was_deleted = True
        self.deleted.append(article)

    def restore(self):
        if not self.deleted:
            return self.create()
        self.live.append(self.deleted.pop(self.chance.randrange(len(self.deleted))))
        return self.wiki.admin.undelete(self.live[-1].title)

    def lasting_copies(self):
        """Each as the copy and its source."""
        sharing = [
            pair for pair in combinations(self.live, 2) if set(pair[0].paragraphs) & set(pair[1].paragraphs)
        ]
        return [(one, other) if other in one.sources else (other, one) for one, other in sharing]


def outages(chain, people):
    """Each kills its server while a worker holds a page, and starts it again after the block."""
    [worker] = chain.workers

    def busy():
        people.add()
        return query(chain.wiki, "SELECT 1 FROM dejawiki_pending WHERE dwp_page AND dwp_lease IS NOT NULL")

    @contextmanager
    def child():
        os.kill(worker.children()[0], signal.SIGKILL)
        yield

    @contextmanager
    def relay():
        # It dies with events in the stream. Its sweep lives in the same process.
        with chain.service.frozen():
            people.operate(3)
            os.kill(chain.service.pid, signal.SIGKILL)
        with chain.service.down():
            yield

    @contextmanager
    def redis():
        with chain.redis.down():
            yield
        chain.redis.lose_data()

    @contextmanager
    def wiki():
        with chain.wiki.down():
            wait_for(
                lambda: chain.service.http.get("/v1/status").json()["sweep"]["errors"], "the sweep to fail"
            )
        yield

    for outage in (child, worker.down, relay, redis, chain.search.down, chain.service.down, wiki):
        wait_for(busy, "a worker to take a page")
        yield outage


@pytest.mark.timeout(1200)
def test_nothing_is_lost_when_every_server_is_killed_in_turn(new_wiki, opensearch, index_name):
    wiki = new_wiki("$wgDejaWikiLeaseSeconds = 5;")
    # Without the sync, which would repair the index and so hide a lost event.
    with Chain(wiki, opensearch, sync_hours=0) as chain:
        people = People(wiki, seed=2015)
        between = OPERATIONS // 7 - DURING_AN_OUTAGE + 1
        for outage in outages(chain, people):
            with outage():
                people.operate(DURING_AN_OUTAGE)
            people.operate(between)
        chain.settle(timeout=280)
        assert query(wiki, "SELECT dwp_error FROM dejawiki_pending WHERE dwp_page") == []

        assert chain.run("sync", index=index_name).returncode == 0
        index, afresh = chain.index(), open_index(replace(chain.settings, index=index_name))
        assert contents(index) == contents(afresh)
        assert index.totals() == afresh.totals()
        common = [[word for article in people.live for word in page(article.paragraphs[0]).split()[1:2]]]
        assert {*index.search(common, 999, Exclusions())[0]} == {*afresh.search(common, 999, Exclusions())[0]}

    found = {(case.page, case.source): case for case in cases(wiki)}
    lasting = people.lasting_copies()
    assert len(lasting) > 30
    for copy, source in lasting:
        case = found.pop((copy.page_id, source.page_id))
        # A copy that was deleted before its check is first seen on its restoration, which is no new text.
        excused = ["quiet"] if copy.was_deleted or source.was_deleted else []
        assert case.first == "source"
        assert case.state in ["open", *excused], (copy.title, source.title, case.reason)
    assert [case for case in found.values() if case.state not in ("settled", "quiet")] == []
