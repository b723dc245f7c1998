import pytest

from dejawiki.situations.credit import credits
from dejawiki.situations.history import Edit, History
from dejawiki.wiki import Page

SOURCE = History(Page(1, 345, "Old Mill"), [Edit(345, "2020-01-01T00:00:00Z", "Ann", "", "a")], list)
REDIRECTS = {
    "The mill": Page(2, 9, "The mill", redirect="Old Mill"),
    "Mill": Page(3, 9, "Mill", redirect="Mills"),
}


def is_credit(summary):
    edit = Edit(400, "2021-01-01T00:00:00Z", "Bob", summary, "b")
    return credits([edit], SOURCE, lambda titles: {key: REDIRECTS[key] for key in REDIRECTS.keys() & titles})


@pytest.mark.parametrize(
    "summary",
    [
        "Copied from [[Old Mill]]",
        "/* History */ see [[:old_Mill#History|there]] for the authors",
        "from [[the mill]]",
        "Text of [[Spezial:Permanenter Link/345|this revision]]",
        "https://wiki.example/index.php?title=X&oldid=345",
        "taken off https://wiki.example/wiki/Old_Mill",
        'split from the page "Old Mill".',
        "Absatz aus Old Mill übernommen",
    ],
)
def test_a_summary_that_leads_to_the_source_is_credit(summary):
    assert is_credit(summary)


@pytest.mark.parametrize(
    "summary",
    [
        "",
        "more on the Old Mill",
        "/* Flour from Old Mill */",
        "from Old Millstream",
        "from [[Old Mill/Archive]]",
        "from [[Mill]]",
        "[[Special:PermanentLink/3456]]",
    ],
)
def test_naming_the_subject_or_another_page_is_not(summary):
    assert not is_credit(summary)
