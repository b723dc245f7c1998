import math

import pytest
from pytest import approx

from dejawiki.measures import nltk_data
from dejawiki.measures.bridge import round_trip
from tests.core.measures.texts import value

pytestmark = pytest.mark.usefixtures("nltk_data")

DRAFT = ["miller", "purchased", "horses", "zorbix", "wagon", "sluggishly", "thames"]
SOURCE = ["baker", "sold", "mule", "zorbix", "river"]
CORPUS = ["miller baker wagon", "miller mule", "miller river"]
HOLDERS = {"miller": 3, "baker": 1, "wagon": 1, "mule": 1, "river": 1}

BY_NLTK = {
    "resnik": lambda a, b, counts: a.res_similarity(b, counts) / math.log(counts["n"][0]),
    "lin": lambda a, b, counts: a.lin_similarity(b, counts),
    "jiang_conrath": lambda a, b, counts: 1 / (1 + 1 / a.jcn_similarity(b, counts)),
}


def by_every_pair_of_senses(similarity, ours, theirs):
    """Mihalcea's equation 1."""
    senses, counts = nltk_data.wordnet().synsets, nltk_data.concept_counts()

    def best(word):
        pairs = [(a, b) for pos in "nv" for a in senses(word, pos) for w in theirs for b in senses(w, pos)]
        return 1 if word in theirs else max((similarity(a, b, counts) for a, b in pairs), default=0)

    idf = {word: math.log(4 / (1 + HOLDERS.get(word, 0))) + 1 for word in ours}
    return sum(best(word) * idf[word] for word in ours) / sum(idf.values())


@pytest.mark.parametrize("name", BY_NLTK)
def test_a_wordnet_measure_equals_nltks_over_every_pair_of_senses(name):
    there = by_every_pair_of_senses(BY_NLTK[name], DRAFT, SOURCE)
    back = by_every_pair_of_senses(BY_NLTK[name], SOURCE, DRAFT)
    assert value(name, " the ".join(DRAFT), " ".join(SOURCE), corpus=CORPUS) == approx((there + back) / 2)


def test_a_verb_that_the_counts_lack_still_meets_its_synonym():
    assert value("lin", "suppurate", "fester") == approx(1)


def test_a_round_trip_brings_back_a_synonym():
    assert "purchas" in round_trip("buy")
    assert round_trip("zorbix") == ()


@pytest.mark.parametrize("name", BY_NLTK)
def test_a_bridged_measure_is_the_plain_one_on_the_expanded_texts(name, monkeypatch):
    trips = {"wagon": ("wagon", "carriag", "the"), "mule": ("donkey", "zzz")}
    monkeypatch.setattr("dejawiki.measures.synonyms.round_trip", lambda stem: trips.get(stem, ()))
    expected = value(name, "wagon carriage", "mule donkey", corpus=CORPUS)
    assert value(f"bridged_{name}", "wagon", "mule", corpus=CORPUS) == approx(expected)
    assert value(name, "wagon", "mule", corpus=CORPUS) != approx(expected)
