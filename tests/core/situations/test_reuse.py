"""Who had a passage first, over histories that a live wiki would take long to make."""

from itertools import count

import pytest

from dejawiki.answer import Passage
from dejawiki.situations.history import Edit, History
from dejawiki.situations.reuse import Reuse
from dejawiki.situations.traces import shingles_of
from dejawiki.text.language import language
from dejawiki.wiki import Page, Site
from tests.chain.texts import paragraph

TEXT = paragraph("shared")
HIDDEN = None


class Story:
    """Edits to the pages "page" and "source", a minute apart."""

    def __init__(self):
        self.edits = {"page": [], "source": []}
        self.texts = {}
        self.read = set()
        self.numbers = count(1)

    def edit(self, title, text, user="Ann", wait=0):
        number = [next(self.numbers) for _ in range(wait + 1)][-1]
        timestamp = f"2020-01-01T{number // 60:02}:{number % 60:02}:00Z"
        self.texts[number] = text
        self.edits[title].append(Edit(number, timestamp, user, "", "" if text is HIDDEN else f"#{text}"))
        return number

    def grow(self, title, text, edits):
        for number in range(edits):
            self.edit(title, f"{text} {title} {number}")

    def shingles(self, numbers):
        self.read.update(numbers)
        return [shingles_of(self.texts[number], language("en")) for number in numbers]

    def reuse(self, draft=TEXT, source=TEXT, pinned=None):
        sides = []
        for page_id, (title, edits) in enumerate(self.edits.items()):
            last = edits[-1].revision_id
            history = History(Page(page_id, last, title), edits, self.shingles)
            sides.append((history, (pinned or {}).get(title, last)))
        return Reuse(*sides, [Passage((0, 1), (0, 1), "", draft, source, (), ())], Site(), lambda _: {})


@pytest.fixture
def story():
    return Story()


@pytest.mark.parametrize("before", [0, 1, 11, 12, 13, 143, 400])
def test_the_edit_that_brought_a_passage_is_found_by_reading_few_revisions(story, before):
    story.grow("source", "Nothing yet.", before)
    brought = story.edit("source", TEXT)
    story.edit("page", TEXT)
    story.grow("source", TEXT, 300)
    reuse = story.reuse()
    assert (reuse.first, reuse.source.paste.revision_id) == ("source", brought)
    assert len(story.read) < 45


@pytest.mark.parametrize("calm", range(20))
def test_vandalism_in_a_long_history_does_not_make_the_original_the_copy(story, calm):
    story.edit("source", "A stub.")
    story.edit("source", TEXT)
    story.edit("page", TEXT)
    story.grow("source", TEXT, calm)
    story.edit("source", "Rubbish.")
    story.grow("source", f"{TEXT} Mended.", 100)
    assert story.reuse().first == "source"


def test_an_original_that_was_reworded_after_the_copy_is_still_the_original(story):
    reworded = " ".join(word if place % 3 else "other" for place, word in enumerate(TEXT.split()))
    story.edit("page", TEXT)
    story.edit("source", TEXT)
    story.edit("page", reworded)
    reuse = story.reuse(draft=reworded)
    assert (reuse.first, reuse.page.was_there_before) == ("page", True)


def test_hidden_revisions_leave_it_unknown_only_where_they_could_change_the_answer(story):
    story.edit("page", HIDDEN)
    story.edit("source", TEXT)
    story.edit("page", TEXT)
    assert story.reuse().first == "unknown"

    later = Story()
    later.edit("source", TEXT)
    later.edit("page", HIDDEN)
    later.edit("page", TEXT)
    assert later.reuse().first == "source"


@pytest.mark.parametrize(
    ("user", "wait", "ending"), [("Bob", 5, None), ("Bob", 120, "removed"), ("Cy", 5, "removed")]
)
def test_only_the_copiers_own_prompt_cut_makes_a_copy_a_move(story, user, wait, ending):
    whole = story.edit("source", TEXT)
    story.edit("page", TEXT, "Bob")
    story.edit("source", "Moved.", user, wait)
    reuse = story.reuse(pinned={"source": whole})
    assert (reuse.ending, reuse.is_moved) == (ending, ending is None)


def test_a_translation_is_dated_by_each_pages_own_wording(story):
    story.edit("source", TEXT)
    story.edit("page", paragraph("in another language"))
    reuse = story.reuse(draft=paragraph("in another language"))
    assert (reuse.first, reuse.situation(translated=True)) == ("source", "translation")
