import subprocess
import sys
from collections import Counter

import pytest

from dejawiki.candidates import find_candidates
from dejawiki.check import check
from dejawiki.compare import compare
from dejawiki.draft import added_prose
from dejawiki.index import Exclusions, Hit
from dejawiki.judgement.sieve import sieved
from dejawiki.request import Policy, Request
from dejawiki.text.language import language
from dejawiki.translation import search
from dejawiki.translation.closeness import closest
from dejawiki.translation.detection import runs_of
from dejawiki.translation.lexicon import SURE_TERM
from dejawiki.wiki import Site
from tests.languages.texts import BRIDGE, MILL, SAME_SUBJECT, mill


def pages(code):
    return {"Mill": f"{BRIDGE[code][:60]}.\n\n== Past ==\n{mill(code)}", "Bridge": BRIDGE[code]}


def suggestions(text, index, title=""):
    return check(Request(text, title=title), index).suggestions


@pytest.mark.parametrize(("draft", "wiki"), [("de", "en"), ("es", "en"), ("en", "de"), ("en", "es")])
def test_a_translation_is_found_from_first_word_to_last(either_index_of, draft, wiki):
    text = f"🌊 Café\n\n{mill(draft)}"
    (found,) = suggestions(text, either_index_of(pages(wiki), wiki))
    (passage,) = found.passages
    assert (found.title, found.kind, passage.section) == ("Mill", "translation", "Past")
    assert text[slice(*passage.draft)] == mill(draft)
    assert pages(wiki)["Mill"][slice(*passage.source)] == mill(wiki)


def test_the_words_that_stand_for_each_other_are_paired(index_of):
    found = search.find_translations(mill("de"), language("en"), index_of(pages("en")), Exclusions())
    source = found.sources[1].prose.text
    pairs = {(mill("de")[slice(*ours)], source[slice(*theirs)]) for ours, theirs in found.pages[1].pairs}
    assert pairs >= {("Fluss", "river"), ("1842", "1842"), ("Krieg", "war"), ("Museum", "museum")}


def test_sentences_may_be_reordered_joined_and_left_out(index_of):
    first, second, _, last = MILL["de"]
    text = f"{last} {first[:-1]}; n{second[1:]}"
    (found,) = suggestions(text, index_of(pages("en")))
    assert [passage.draft_text for passage in found.passages] == [text]


def test_translated_sentences_are_found_among_new_ones(index_of):
    translated = " ".join(MILL["de"][:3])
    (found,) = suggestions(f"{BRIDGE['de']} {translated}", index_of({"Mill": mill("en")}))
    assert [passage.draft_text for passage in found.passages] == [translated]


def test_each_paragraph_has_its_own_language_and_source(index_of):
    found = suggestions(f"{mill('de')}\n\n{BRIDGE['es']}", index_of(pages("en")))
    assert {(one.title, one.kind) for one in found} == {("Mill", "translation"), ("Bridge", "translation")}


def test_a_translation_of_several_paragraphs_is_one_passage(index_of):
    index = index_of({"Valley": f"{mill('en')}\n\n{BRIDGE['en']}"})
    text = f"{mill('de')}\n\n{BRIDGE['de']}"
    (found,) = suggestions(text, index)
    assert [passage.draft for passage in found.passages] == [(0, len(text))]


def test_a_foreign_text_on_the_same_subject_is_no_translation(index_of):
    assert suggestions(SAME_SUBJECT, index_of(pages("en"))) == ()


def test_a_stub_matches_the_page_on_its_own_subject_and_none_of_its_siblings(index_of):
    english = (
        "{} is a small town in the district of {}, in the south of the country. It has {} inhabitants and an "
        "area of {} square kilometres. The church was built in {}, and the mayor is {}."
    )
    german = (
        "{} ist eine kleine Stadt im Bezirk {} im Süden des Landes. Sie hat {} Einwohner und eine Fläche von "
        "{} Quadratkilometern. Die Kirche wurde {} gebaut, und der Bürgermeister ist {}."
    )
    held, new, *others = [
        ("Varnholt", "Oskau", 812, 14, 1701, "Ilo Brandvik"),
        ("Tellwick", "Oskau", 455, 23, 1688, "Runa Pessik"),
        ("Dorrenau", "Oskau", 930, 31, 1754, "Edvo Kastrup"),
        ("Mirzbach", "Quellin", 678, 17, 1812, "Yara Lindqvam"),
    ]
    index = index_of({facts[0]: english.format(*facts) for facts in [held, *others]})
    assert suggestions(german.format(*new), index) == ()
    assert [found.title for found in suggestions(german.format(*held), index)] == ["Varnholt"]


def test_a_copy_of_a_foreign_page_is_a_copy(index_of):
    (found,) = suggestions(mill("de"), index_of({"Mühle": mill("de")}))
    assert found.kind == "copy"


def test_a_sentence_copied_into_a_foreign_paragraph_is_a_copy(index_of):
    copied = "Visitors climb a steep wooden ladder to the loft, where heavy sacks were once hoisted by chain."
    (found,) = suggestions(f"{mill('de')} {BRIDGE['de']} {copied}", index_of({"Loft": copied}))
    assert (found.kind, [passage.draft_text for passage in found.passages]) == ("copy", [copied])


def test_a_translation_full_of_names_is_left_to_the_search_for_translations(index_of):
    facts = "Ilo Brandvik", "Runa Pessik", "Varnholt", 1842, "Edvo Kastrup", 1871, "Tellwick", "Dorrenau"
    english = (
        "{} and {} built the mill at {} in {}. When the war was over, they sold the building to {}, who "
        "died in {} and left it to the children of {} and {}."
    )
    german = (
        "{} und {} bauten die Mühle in {} im Jahr {}. Als der Krieg vorbei war, verkauften sie das Gebäude "
        "an {}, der {} starb und es den Kindern von {} und {} hinterließ."
    )
    index = index_of({"Mill": english.format(*facts)})
    draft = added_prose(german.format(*facts), "", Site("en"), Policy())
    by_names = find_candidates(draft, "", Policy(), index)
    assert (len(by_names.candidates), sieved(draft, by_names, Policy()).candidates) == (1, [])
    assert [found.kind for found in suggestions(german.format(*facts), index)] == ["translation"]


def test_a_translated_list_of_names_is_no_reuse(index_of):
    english = (
        "The members are Austria, Belgium, Bulgaria, Denmark, Estonia, Finland, France, Germany, Greece, "
        "Hungary, Ireland, Italy, Poland, Portugal, Romania, Spain and Sweden."
    )
    german = (
        "Die Mitglieder sind Österreich, Belgien, Bulgarien, Dänemark, Estland, Finnland, Frankreich, "
        "Deutschland, Griechenland, Ungarn, Irland, Italien, Polen, Portugal, Rumänien, Spanien und Schweden."
    )
    assert suggestions(german, index_of({"Union": english})) == ()


@pytest.mark.parametrize(("step", "expected"), [(1, [9]), (-1, [])])
def test_a_hit_a_little_ahead_of_the_crowd_is_aligned_if_its_words_are_in_order(step, expected):
    stems = [f"stem{at}" for at in range(60)]
    filler = [f"other{at}" for at in range(60)]
    blocks = {Hit(page, (0, 1), ""): stems[page::20] + filler for page in range(4)}
    blocks[Hit(9, (0, 1), "")] = stems[::10][::step] + filler
    terms = Counter(dict.fromkeys(stems, SURE_TERM))
    assert [hit.page_id for hit in closest(terms, blocks, {})] == expected


def test_a_language_subpage_may_translate_its_own_page(index_of):
    index = index_of(pages("en"))
    assert suggestions(mill("de"), index, "Mill/de") == ()
    assert [found.title for found in suggestions(mill("de"), index, "Bridge/de")] == ["Mill"]


def test_an_excluded_page_has_no_part_in_the_answer(index_of):
    answer = check(Request(mill("de"), policy=Policy(excluded_pages=(1,))), index_of(pages("en")))
    assert answer.suggestions == ()
    assert 1 not in answer.candidates


def test_past_the_limit_the_answer_says_that_it_is_partial(index_of, monkeypatch):
    monkeypatch.setattr(search, "MOST_PIECES", 1)
    answer = check(Request(f"{mill('de')}\n\n{BRIDGE['de']}"), index_of(pages("en")))
    assert (answer.status, [found.title for found in answer.suggestions]) == ("partial", ["Mill"])
    assert "another language" in answer.reason


@pytest.mark.parametrize(
    "text", ["der die das und " * 300, "und der die das und\n\n" * 20, "Das ist es, " * 9 + "x" * 9000]
)
def test_foreign_text_with_no_sentences_or_no_content_finds_nothing(index_of, text):
    assert suggestions(text, index_of(pages("en"))) == ()


@pytest.mark.parametrize(("a", "b"), [("de", "en"), ("en", "de"), ("es", "en")])
def test_two_texts_are_compared_with_no_index(a, b):
    source = f"{BRIDGE[b]}\n\n{mill(b)}"
    comparison = compare(mill(a), source, Site("en"), Policy())
    assert comparison.kind == "translation"
    assert [source[slice(*passage.source)] for passage in comparison.passages] == [mill(b)]
    assert compare(mill(a), BRIDGE[b], Site("en"), Policy()).kind is None


def test_a_line_too_short_to_tell_has_the_language_of_the_one_before():
    text = "\n".join([mill("en"), mill("de"), "Sehr gut.", BRIDGE["de"], mill("es")])
    assert [run.code for run in runs_of(text, language("en"))] == ["en", "de", "es"]


def test_a_draft_in_the_wikis_language_loads_neither_detector_nor_table(index_of, tmp_path):
    index_of(pages("en"))
    program = f"""
import sys
from pathlib import Path
from dejawiki.check import check
from dejawiki.request import Request
from dejawiki_search.embedded import EmbeddedIndex

sys.addaudithook(lambda event, details: event == "open" and print(details[0]))
check(Request(sys.argv[1]), EmbeddedIndex(Path({str(tmp_path / "data")!r})))
"""

    def opened(text):
        return subprocess.run(
            [sys.executable, "-c", program, text], capture_output=True, text=True, check=True
        ).stdout

    english = opened(
        f"{mill('en')}\n\nStarring Ilo de la Vega, Runa von Pessik, Edvo Kastrup, Yara del Monte."
    )
    assert "de-en.npz" in opened(mill("de"))
    assert "py3langid" in opened(
        "Ilo Brandvik und Runa Pessik bauten die Wassermühle Varnholt 1842 gemeinsam neu."
    )
    assert "de-en.npz" not in english
    assert "py3langid" not in english
