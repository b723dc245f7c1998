from pathlib import Path

import pytest

from dejawiki.entries import entry_for
from dejawiki.errors import InputError
from dejawiki.index import Entry
from dejawiki.request import Policy
from dejawiki.wiki import Page, Revision, Site
from dejawiki_search.embedded import EmbeddedIndex
from dejawiki_workers.audit import survey as surveying
from dejawiki_workers.audit.clusters import clusters_of, duplicated_words, ranked_once
from dejawiki_workers.audit.journal import Pair, open_journal
from dejawiki_workers.audit.outcome import Audit
from dejawiki_workers.audit.survey import IndexPlace, survey
from tests.authors.texts import BELLS, CHEESE, FORD, OTTERS
from tests.core.check.texts import BEES, PROCEDURE, RAILWAY, VILLAGES


def pair(page_id, source_id, words, at=0):
    spans = ((at, at + 6 * words),)
    return Pair(page_id, source_id, words, 1.0, spans, spans)


def test_pages_that_find_each_other_are_one_pair():
    assert ranked_once([pair(1, 2, 40), pair(2, 1, 50)]) == [pair(2, 1, 50)]


def test_three_copies_are_one_cluster_that_duplicates_the_text_twice():
    ranked = ranked_once([pair(1, 2, 100), pair(2, 3, 100), pair(3, 1, 100), pair(4, 5, 150)])
    assert [(cluster.words, len(cluster.pairs)) for cluster in clusters_of(ranked)] == [(200, 3), (150, 1)]
    assert duplicated_words(ranked) == 350


def test_a_long_page_does_not_chain_different_texts_into_one_cluster():
    ranked = ranked_once([pair(1, 2, 100), pair(1, 3, 90, at=5000), pair(1, 4, 20)])
    assert [cluster.words for cluster in clusters_of(ranked)] == [100, 90, 20]


class Wiki:
    """An index, and audits of it that run in this process one page at a time."""

    def __init__(self, folder: Path):
        self.folder = folder
        self.index = EmbeddedIndex(folder / "index")
        self.index.set_site(Site())
        self.checked = []

    def save(self, page_id, text, version=1, namespace=0, title=None):
        page = Page(page_id, version, title or f"Page {page_id}", namespace, "2020-01-01T00:00:00Z")
        self.index.write([entry_for(Revision(page, text), Site(), version)])

    def audit(self, stop_after=None, **policy):
        self.checked.clear()
        with open_journal(self.folder / "work") as journal:
            for done, _ in survey(
                IndexPlace(EmbeddedIndex, self.folder / "index"), Policy(**policy), journal
            ):
                if done == stop_after:
                    return None
            self.last = audit = Audit(journal, Site(), Policy())
            return sorted(sorted(audit.titles(cluster)) for cluster in audit.clusters)


@pytest.fixture
def mills(tmp_path, monkeypatch):
    wiki, check_page = Wiki(tmp_path), surveying.check_page
    for page_id, text in enumerate([FORD, FORD, OTTERS, OTTERS, BELLS], 1):
        wiki.save(page_id, text)

    def recorded(source, *others):
        wiki.checked.append(source.page.page_id)
        return check_page(source, *others)

    monkeypatch.setattr(surveying, "check_page", recorded)
    monkeypatch.setattr(surveying, "in_processes", lambda work, items: (work(item) for item in items))
    monkeypatch.setattr(surveying, "_BATCH", 1)
    return wiki


def test_an_interrupted_audit_goes_on_where_it_stopped(mills):
    mills.audit(stop_after=3)
    assert mills.audit() == [[1, 2], [3, 4]]
    assert mills.checked == [4, 5]
    assert mills.audit() == [[1, 2], [3, 4]]
    assert mills.checked == []


def test_a_resumed_audit_forgets_what_it_knew_of_pages_that_changed_meanwhile(mills):
    mills.audit(stop_after=3)
    mills.index.write([Entry(2, 2)])
    mills.save(6, BELLS)
    assert mills.audit() == [[3, 4], [5, 6]]
    assert mills.checked == [1, 4, 5, 6]


def test_a_finished_audit_starts_again_when_the_wiki_or_the_policy_has_changed(mills):
    mills.audit()
    mills.save(4, CHEESE, version=2)
    assert mills.audit() == [[1, 2]]
    assert mills.checked == [1, 2, 3, 4, 5]
    assert mills.audit(min_words=500) == []


@pytest.mark.parametrize("copies", [5, 30])
def test_many_identical_old_pages_are_the_largest_cluster(mills, copies):
    ids = list(range(6, 6 + copies))
    for page_id in ids:
        mills.save(page_id, f"{PROCEDURE}\n\n== Bees ==\n{BEES}\n\n{RAILWAY}")
    assert mills.audit() == [[1, 2], [3, 4], ids]
    assert len(mills.last.clusters[0].pairs) >= copies - 1


def test_duplicate_pages_stay_a_cluster_when_each_was_touched_up(mills):
    for page_id, word in enumerate(["dry", "soft", "clean", "fresh", "fine", "damp"], 6):
        mills.save(page_id, PROCEDURE.replace("dry", word))
    assert mills.audit() == [[1, 2], [3, 4], [6, 7, 8, 9, 10, 11]]


@pytest.mark.parametrize(
    "pages",
    [
        {name: f"{stub}\n\n{PROCEDURE}" for name, stub in VILLAGES.items()},
        {f"Archive {at}": f"This is for {name}.\n\n{PROCEDURE}" for at, name in enumerate(VILLAGES)},
        {
            f"{things} in the archive".capitalize(): f"This is for {things}.\n\n{PROCEDURE}"
            for things in ("maps", "letters", "deeds", "posters", "tickets", "menus")
        },
    ],
    ids=["a passage on different pages", "a skeleton with a name", "a skeleton with the title's word"],
)
def test_boilerplate_is_no_cluster(mills, pages):
    for page_id, (title, text) in enumerate(pages.items(), 6):
        mills.save(page_id, text, title=title)
    assert mills.audit() == [[1, 2], [3, 4]]


def test_pages_that_leave_a_much_used_skeleton_unfilled_are_no_cluster(mills):
    for page_id, stub in enumerate([*VILLAGES.values(), "", ""], 6):
        mills.save(page_id, f"{stub}\n\n{PROCEDURE}")
    assert mills.audit() == [[1, 2], [3, 4]]


def test_talk_pages_are_left_out(mills):
    mills.save(6, BELLS, namespace=1)
    assert mills.audit() == [[1, 2], [3, 4]]
    assert mills.last.pages == 5


def test_a_page_that_breaks_the_check_is_named_and_stops_nothing(mills, monkeypatch):
    check_page = surveying.check_page
    monkeypatch.setattr(
        surveying,
        "check_page",
        lambda page, *rest: 1 / 0 if page.page.page_id == 5 else check_page(page, *rest),
    )
    assert mills.audit() == [[1, 2], [3, 4]]
    [(title, reason)] = mills.last.unfinished
    assert title == "Page 5"
    assert "ZeroDivisionError" in reason


def test_two_audits_cannot_share_a_folder(tmp_path):
    with open_journal(tmp_path), pytest.raises(InputError, match="Another audit"), open_journal(tmp_path):
        pass
