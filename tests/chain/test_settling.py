"""Cases that close themselves, and those that must not, on a real wiki."""

import pytest

from tests.chain.texts import page, paragraph


class Pair:
    """Ann's source and Bob's copy, each with a revision from before the shared paragraph."""

    def __init__(self, desk, name):
        self.desk, self.name = desk, name
        self.shared = paragraph(f"{name} shared")
        self.titles = {"source": f"Source {name}", "copy": f"Copy {name}"}
        self.own = {side: page(title, f"{title} 2") for side, title in self.titles.items()}
        for side, user in (("source", "Ann"), ("copy", "Bob")):
            desk.wiki.user(user).edit(self.titles[side], self.own[side])
            self.copy_id = self.edit(side, f"{self.own[side]}\n\n{self.shared}", user)
        assert self.state == ("open", None)

    def edit(self, side, text, user="Cy", **parameters):
        return self.desk.save(user, self.titles[side], text, **parameters)

    @property
    def case(self):
        return self.desk.case(self.copy_id)

    @property
    def state(self):
        case = self.case
        return case.state, case.reason


@pytest.fixture
def pair(desk, request):
    return Pair(desk, request.node.name.replace("[", " ").strip("]")[-60:].strip("_"))


@pytest.mark.parametrize("side", ["copy", "source"])
@pytest.mark.parametrize("reason", ["reverted", "removed", "redirected"])
def test_a_case_closes_when_either_page_loses_the_text_and_opens_when_it_returns(pair, side, reason):
    texts = {"reverted": pair.own[side], "removed": page(pair.name), "redirected": "#REDIRECT [[Main Page]]"}
    pair.edit(side, texts[reason])
    assert pair.state == ("settled", reason)
    pair.edit(side, f"{pair.own[side]}\n\n{pair.shared}")
    case = pair.case
    assert case.state == "open"
    assert (case.page if case.first == "source" else case.source) == pair.copy_id


@pytest.mark.parametrize("side", ["copy", "source"])
def test_a_case_closes_when_either_page_is_deleted_and_opens_when_it_is_restored(pair, side):
    pair.desk.wiki.admin.delete(pair.titles[side])
    assert pair.state == ("settled", "deleted")
    pair.desk.wiki.admin.undelete(pair.titles[side])
    case = pair.case
    assert (case.state, case.page, case.first) == ("open", pair.copy_id, "source")


def test_late_credit_closes_a_case_even_by_the_sources_old_title(pair):
    pair.desk.wiki.admin.move(pair.titles["source"], "Renamed source")
    assert pair.state == ("open", None)
    summary = f"The last paragraph came from [[{pair.titles['source']}]]"
    pair.edit("copy", f"{pair.own['copy']}\n\n\n{pair.shared}", summary=summary)
    assert pair.state == ("settled", "credited")


def test_touching_up_the_copy_leaves_the_case_open(pair):
    words = pair.shared.split()
    words[5] = words[25] = "mended"
    pair.edit("copy", f"{pair.own['copy']}\n\n{' '.join(words)}")
    assert pair.state == ("open", None)


def test_a_case_stays_open_while_a_lesser_copy_remains(pair):
    longer = page(pair.titles["source"], f"{pair.titles['source']} 2")
    pair.edit("copy", f"{longer}\n\n{pair.own['copy']}\n\n{pair.shared}", "Bob")
    pair.edit("copy", f"{pair.own['copy']}\n\n{pair.shared}")
    case = pair.case
    assert case.state == "open"
    assert [passage["draft_text"] for passage in case.evidence["passages"]] == [pair.shared]


def test_a_case_tells_where_the_copies_now_disagree(desk):
    text = paragraph("mill", 2) + " The wheel was last mended in {} by the miller. " + paragraph("wheel", 2)
    desk.save("Ann", "Mill", text.format(1854))
    copy = desk.save("Bob", "Wheel", text.format(1854))
    assert desk.case(copy).evidence["disagreements"] == []

    desk.save("Ann", "Mill", text.format(1845))
    assert desk.case(copy).evidence["disagreements"] == [
        {"draft": "last mended in 1854 by the miller", "source": "last mended in 1845 by the miller"}
    ]
    desk.save("Ann", "Mill", text.format(1854))
    assert desk.case(copy).evidence["disagreements"] == []
