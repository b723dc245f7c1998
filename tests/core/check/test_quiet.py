"""Shared text that must not raise an alert, each beside a like case that must."""

from datetime import UTC, datetime

import pytest

from tests.core.check.texts import (
    BEES,
    MILL,
    OTTERS,
    PROCEDURE,
    RAILWAY,
    SPEECH,
    VILLAGES,
    outcomes,
    titles,
    village,
)

SNIPPET = (
    " git clone the-repository tools && cd tools && git checkout stable\n"
    " ./configure --prefix=/usr/local --enable-shared --without-docs --with-system-zlib\n"
    " make clean && make check && sudo make install && sudo ldconfig --verbose\n"
)
NAMES = [
    f"{first} {last}"
    for first in ("Captain", "Doctor", "Sister", "Professor")
    for last in ("Heron", "Badger", "Stoat", "Plover", "Marten")
]


def test_infobox_fields_are_not_prose(wiki_with):
    infobox = (
        "{{Infobox|" + "|".join(f"field {at}={name} of the moor" for at, name in enumerate(NAMES)) + "}}\n"
    )
    assert titles(wiki_with({"Bees": infobox + BEES})(infobox + MILL)) == []


def test_code_counts_only_where_the_policy_says_so(wiki_with):
    ask = wiki_with({"Guide": f"{BEES}\n\n{SNIPPET}"})
    assert titles(ask(f"{MILL}\n\n{SNIPPET}")) == []
    assert titles(ask(f"{MILL}\n\n{SNIPPET}", code=True)) == ["Guide"]


@pytest.mark.parametrize("form", ["<blockquote>{}</blockquote>", 'She said: "{}"', "It ended: “{}”", "«{}»"])
def test_a_shared_speech_raises_no_alert(wiki_with, form):
    answer = wiki_with({"Bees": f"{BEES}\n\n{form.format(SPEECH)}"})(f"{MILL}\n\n{form.format(SPEECH)}")
    assert (titles(answer), outcomes(answer)) == ([], {"shared_quote"})


def test_a_shared_speech_is_marked_as_one_beside_a_real_copy(wiki_with):
    quote = f"<blockquote>{SPEECH}</blockquote>"
    ask = wiki_with({"Bees": f"{quote}\n\n{OTTERS}\n\n{BEES}"})
    (suggestion,) = ask(f"{BEES}\n\n{MILL}\n\n{quote}").suggestions
    assert [(p.draft_text, p.quotation) for p in suggestion.passages] == [(BEES, False), (SPEECH, True)]


def test_an_inch_mark_does_not_hide_the_prose_after_it(wiki_with):
    assert titles(
        wiki_with({"Mills": MILL})(f'The stones are 48" across. {MILL} The shaft is 9" thick.')
    ) == ["Mills"]


@pytest.mark.parametrize("cast", ["* " + "\n* ".join(NAMES), "Starring " + ", ".join(NAMES) + "."])
def test_a_shared_cast_list_raises_no_alert(wiki_with, cast):
    assert titles(wiki_with({"Film": f"{BEES}\n\n{cast}"})(f"{MILL}\n\n{cast}")) == []


def test_steps_that_are_written_out_are_prose_though_they_are_a_list(wiki_with):
    steps = "# " + PROCEDURE.replace(". ", ".\n# ")
    assert titles(wiki_with({"Scanning": steps})(steps)) == ["Scanning"]


def test_a_stub_from_a_skeleton_alerts_only_on_the_same_subject(wiki_with):
    ask = wiki_with(VILLAGES)
    assert titles(ask(village("Gorsley", "Zennor", "Marl", 230, "north", "Ashby", 9))) == []
    assert titles(ask(VILLAGES["Dunmere"])) == ["Dunmere"]


def test_the_sieve_spares_the_aligner_a_skeletons_siblings_and_says_so(wiki_with):
    ask, stub = wiki_with(VILLAGES), village("Gorsley", "Zennor", "Marl", 230, "north", "Ashby", 9)
    dropped = [decision for decision in ask(stub).explanation if decision.outcome == "unlikely"]
    assert dropped
    assert all(decision.figures["chance"] < decision.figures["least_chance"] for decision in dropped)
    assert "unlikely" not in outcomes(ask(stub, min_words=8))


def test_text_that_many_pages_hold_is_boilerplate(wiki_with):
    ask = wiki_with({name: f"{stub}\n\n{PROCEDURE}" for name, stub in VILLAGES.items()})
    answer = ask(f"{MILL}\n\n{PROCEDURE}")
    assert titles(answer) == []
    assert "boilerplate" in outcomes(answer)


def test_a_burst_of_identical_new_pages_still_surfaces(wiki_with):
    now = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
    assert titles(wiki_with(dict.fromkeys(VILLAGES, PROCEDURE), now)(PROCEDURE))


@pytest.mark.parametrize("changed", [1, 3])
def test_a_touched_up_page_surfaces_in_a_burst_that_fills_every_hit(wiki_with, changed):
    now = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
    ask = wiki_with({f"Offer {letter}": PROCEDURE for letter in "ABCDEFGHIJ"}, now)
    assert titles(ask(PROCEDURE.replace(" the ", " one clean ", changed)))


def test_an_admin_can_name_boilerplate(wiki_with):
    ask = wiki_with({"Scanning": PROCEDURE, "Mills": MILL})
    assert titles(ask(f"{PROCEDURE}\n\n{MILL}", boilerplate=(PROCEDURE,))) == ["Mills"]


def test_language_subpages_are_one_family(wiki_with):
    languages = ("de", "es", "fr", "it", "ja", "ko", "pt-br", "ru", "zh-hans", "nl", "pl", "tr")
    ask = wiki_with({**{f"Mills/{code}": MILL for code in languages}, "Mills": MILL})
    assert titles(ask(MILL, "Mills/sv")) == titles(ask(MILL, "Mills")) == []
    assert titles(ask(MILL, "Fords")) == titles(ask(MILL, "Mills/faq")) == ["Mills"]


@pytest.mark.parametrize(
    ("page", "edition", "other"),
    [
        ("Tool 3.4 notes", "Tool 3.5.1 Notes", "Tool 3.4 Notes"),
        ("Regatta 2019", "Regatta 2020–21", "Fair 2020"),
    ],
)
def test_yearly_and_per_version_pages_may_repeat_each_other(wiki_with, page, edition, other):
    ask = wiki_with({page: RAILWAY})
    assert titles(ask(RAILWAY, edition)) == []
    assert titles(ask(RAILWAY, other)) == [page]


def test_what_a_family_repeats_is_its_skeleton_wherever_else_it_stands(wiki_with):
    ask = wiki_with({"Regatta 2019": f"{RAILWAY}\n\n{BEES}", "Trail": RAILWAY, "Mills": MILL})
    assert titles(ask(f"{RAILWAY}\n\n{MILL}", "Regatta 2020")) == ["Mills"]


def test_an_admin_can_name_a_family(wiki_with):
    ask = wiki_with({"Release [old]": RAILWAY})
    assert titles(ask(RAILWAY, "Release [new]", families=(("Release [*]",),))) == []
    assert titles(ask(RAILWAY, "Trail", families=(("Release [*]",),))) == ["Release [old]"]


def test_talk_pages_are_sources_only_if_the_policy_says_so(wiki_with):
    ask = wiki_with({"Talk:Mills": MILL, "Help:Mills": MILL})
    assert titles(ask(MILL)) == ["Help:Mills"]
    assert titles(ask(MILL, excluded_namespaces=(12,))) == ["Talk:Mills"]
