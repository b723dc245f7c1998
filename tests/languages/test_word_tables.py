import gzip
from itertools import product

import numpy as np
import pytest
from click.testing import CliRunner

from dejawiki.check import check
from dejawiki.errors import InputError
from dejawiki.request import Request
from dejawiki.text.language import language
from dejawiki.translation.learning import learn_table
from dejawiki.translation.lexicon import lexicons
from dejawiki.translation.shelf import find_table
from dejawiki.translation.table import read_table, write_table
from dejawiki_service.cli import main
from dejawiki_service.commands import learn_translation

PEOPLE = {
    "le boulanger": "the baker",
    "la reine": "the queen",
    "le pêcheur": "the fisherman",
    "la fille": "the girl",
}
DEEDS = {"achète": "buys", "cache": "hides", "peint": "paints", "vend": "sells"}
THINGS = {
    "un bateau": "a {} boat",
    "un chapeau": "a {} hat",
    "un cheval": "a {} horse",
    "un livre": "a {} book",
}
COLOURS = {"noir": "black", "rouge": "red", "vert": "green", "jaune": "yellow"}
FRENCH = [
    (
        f"{who} {does} {thing} {colour}.",
        f"{PEOPLE[who]} {DEEDS[does]} {THINGS[thing].format(COLOURS[colour])}.",
    )
    for who, does, thing, colour in product(PEOPLE, DEEDS, THINGS, COLOURS)
]
PARALLEL = "".join(f"{french}\t{english}\n" for french, english in FRENCH)


def best(table, word):
    return next(iter(table.translations(language(table.source.code).words[word].stem)))


def learn(*arguments, stdin=None):
    return CliRunner().invoke(main, ["learn-translation", *map(str, arguments)], input=stdin)


@pytest.fixture(scope="module")
def french():
    return learn_table(FRENCH, language("fr"), language("en"))


def test_words_are_learned_in_both_directions_though_their_order_differs(french):
    assert [best(french, word) for word in ("chapeau", "rouge", "vend")] == ["hat", "red", "sell"]
    assert [best(french.reversed(), word) for word in ("horse", "green")] == ["cheval", "vert"]
    assert french.translations("fromage") == {}


def test_a_word_keeps_its_five_likeliest_translations():
    words = ["ash", "birch", "cedar", "elm", "fir", "oak", "yew"]
    tree = language("fr").words["arbre"].stem
    pairs = [("arbre", word) for times, word in enumerate(words, 5) for _ in range(times)]
    translations = learn_table(pairs, language("fr"), language("en")).translations(tree)
    assert list(translations) == words[:1:-1]


def test_a_table_reads_back_as_it_was_written(french, tmp_path):
    read = read_table(write_table(french, tmp_path), "fr", "en")
    assert [read.translations(stem) for stem in read.source.stems] == list(
        map(french.translations, french.source.stems)
    )


def test_a_damaged_or_outdated_table_is_refused_by_name(french, tmp_path):
    path = write_table(french, tmp_path)
    path.write_bytes(path.read_bytes()[:200])
    with pytest.raises(InputError, match=r"en-fr\.npz cannot be read"):
        read_table(path, "fr", "en")
    np.savez(path, format=0)
    with pytest.raises(InputError, match="learn-translation"):
        read_table(path, "fr", "en")


def test_a_compound_that_the_table_lacks_is_translated_by_its_parts():
    table = find_table("de", "en")
    assert table.translations(language("de").words["kirchengartenmauer"].stem) == {}
    assert set(lexicons(table)[0].search_terms["kirchengartenmauer"]) >= {"church", "garden", "wall"}


def test_names_and_numbers_pass_through():
    spanish, _ = lexicons(find_table("es", "en"))
    assert "zarzuron" in spanish.search_terms["zarzurón"]
    assert set(spanish.search_terms["1842"]) == {"1842"}


def test_cognates_are_spelt_alike():
    german, english = lexicons(find_table("de", "en"))
    assert german.senses["fosfat"].spelling == english.senses["phosphat"].spelling


def test_the_check_uses_a_table_that_the_command_learned(index_of, tmp_path):
    corpus = tmp_path / "pairs.tsv.gz"
    corpus.write_bytes(gzip.compress(PARALLEL.replace("\n", "\r\n").encode("utf-8-sig")))
    assert learn("fr", "en", corpus).exit_code == 0
    french, english = (" ".join(map(str.capitalize, side)) for side in zip(*FRENCH[::51], strict=True))
    (found,) = check(Request(french), index_of({"Market": english})).suggestions
    assert (found.title, found.kind) == ("Market", "translation")


@pytest.mark.parametrize(
    ("arguments", "text", "message"),
    [
        (("fr", "en"), "un livre\ta book\nun cheval\n", "Line 2"),
        (("fr", "en"), "1\tun livre\t2\ta book\n", "Line 1"),
        (("fr", "en"), "\n", "no sentences"),
        (("fr", "en"), "?\t!\n", "No pair of sentences"),
        (("fr", "en"), PARALLEL.encode("cp1252"), "--encoding"),
        (("fr", "en"), "un livre\ta book".encode("utf-16-le"), "NUL bytes"),
        (("en", "fr"), PARALLEL, "first column reads as fr"),
        (("en", "en-GB"), PARALLEL, "different languages"),
        (("../fr", "en"), PARALLEL, "does not know"),
        (("fr", "en", "missing.tsv"), "", "missing.tsv cannot be read"),
        (("fr", "en"), PARALLEL * 200, "larger than 1 MB"),
    ],
    ids=lambda value: repr(value)[:24],
)
def test_bad_parallel_text_gets_one_line_and_no_table(tmp_path, monkeypatch, arguments, text, message):
    monkeypatch.setattr(learn_translation, "MOST_BYTES", 1 << 20)
    result = learn(*arguments, "-", stdin=text)
    assert result.exit_code == 1
    assert message in result.stderr.splitlines()[-1]
    assert not (tmp_path / "tables").exists()
