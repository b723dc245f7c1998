"""What holds for every measure in the table."""

import math
import subprocess
import sys

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from pytest import approx

from benchmarks.languages.wikis import filled
from dejawiki.measures.pair import MOST_CHARACTERS, MOST_WORDS
from dejawiki.measures.table import MEASURES, left_out, measure_all
from dejawiki.wiki import Site
from dejawiki_search.embedded import EmbeddedIndex
from tests.core.measures.texts import MILL, REWRITE, UNRELATED, pair_of

SIMILARITIES = [name for name, measure in MEASURES.items() if measure.similarity]
texts = st.text() | st.lists(st.sampled_from([*MILL.split(), "磨坊", "مطحنة", "\n", "🌊"])).map(" ".join)


@pytest.fixture(scope="module")
def index(tmp_path_factory):
    return filled(EmbeddedIndex(tmp_path_factory.mktemp("index")), {"A": MILL, "B": UNRELATED}, Site())


def values(*texts, **options):
    by_dimension = measure_all(pair_of(*texts, **options))
    return {name: value for found in by_dimension.values() for name, value in found.items()}


def in_new_process(code):
    prelude = "from tests.core.measures.texts import *; from dejawiki.measures.table import *; import sys\n"
    return subprocess.run(
        [sys.executable, "-c", prelude + code], capture_output=True, text=True, check=True
    ).stdout


@pytest.mark.filterwarnings("error::RuntimeWarning")
@settings(deadline=None, max_examples=60)
@given(draft=texts, source=texts, code=st.sampled_from(["en", "de", "zh", "xx"]))
@example(draft="", source="", code="en")
@example(draft=MILL, source="", code="en")
@example(draft="...", source=MILL, code="en")
@example(draft="the", source="the of", code="en")
def test_any_two_texts_give_a_plain_number_in_range(index, draft, source, code):
    for name, value in values(draft, source, code=code, index=index).items():
        assert type(value) is float and math.isfinite(value), name
        assert abs(value) <= 1 if name in SIMILARITIES else value >= 0, name


@pytest.mark.usefixtures("nltk_data")
def test_every_similarity_is_1_for_a_copy_and_less_for_another_text(index):
    copy, other = values(MILL, MILL, index=index), values(UNRELATED, MILL, index=index)
    for name in SIMILARITIES:
        assert copy[name] == approx(1), name
        assert other[name] < 0.999, name


def test_no_measure_of_content_ranks_another_subject_above_a_rewrite(index):
    rewrite, other = (
        measure_all(pair_of(text, MILL, index=index))["content"] for text in (REWRITE, UNRELATED)
    )
    assert [name for name in rewrite if rewrite[name] < other[name]] == []


@pytest.mark.usefixtures("nltk_data")
def test_nothing_is_left_out_with_the_data_and_an_index(index):
    assert values(REWRITE, MILL, index=index).keys() == MEASURES.keys()
    assert left_out(pair_of(REWRITE, MILL, index=index)) == []


def test_another_language_goes_without_the_english_measures_and_is_told_so():
    pair = pair_of("Die Mühle steht am Fluss.", "Die Mühle stand am Bach.", code="de")
    english, wiki = left_out(pair)
    assert "English" in english and "resnik" in english and "pos_ngram_containment" in english
    assert "index" in wiki and "esa_wiki" in wiki
    assert {"lsa", "resnik"} & measure_all(pair)["content"].keys() == {"lsa"}


def test_without_nltks_data_the_rest_is_measured_and_the_command_is_named():
    printed = in_new_process(
        "import nltk; nltk.data.path.clear(); pair = pair_of(REWRITE, MILL)\n"
        "print(sorted({'jaro', 'lin'} & measure_all(pair)['content'].keys()), left_out(pair)[0])"
    )
    assert printed.startswith("['jaro'] Left out")
    assert "python -m nltk.downloader wordnet wordnet_ic averaged_perceptron_tagger_eng" in printed


def test_the_cheap_measures_import_no_heavy_library():
    printed = in_new_process(
        "[m.function(pair_of(REWRITE, MILL)) for m in MEASURES.values() if m.cost != 'dear']\n"
        "print({'nltk', 'scipy', 'sklearn'} & sys.modules.keys())"
    )
    assert printed.strip() == "set()"


@pytest.mark.parametrize("long", ["ab " * 10_000, "millwright " * 2500, "x" * 100_000], ids=len)
def test_a_long_text_is_cut_and_the_cut_is_told(long):
    pair = pair_of(long, MILL, code="xx")
    short = pair.shortened()
    assert len(short.draft) == MOST_WORDS or len(short.draft.text) == MOST_CHARACTERS
    assert short.source is pair.source
    assert measure_all(pair)["style"]["text_length"] == len(short.draft) <= MOST_WORDS
    assert "3,000 words" in left_out(pair)[-1]
