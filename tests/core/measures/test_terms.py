import math
import re

import pytest
from pytest import approx
from sklearn.feature_extraction.text import TfidfVectorizer

from tests.core.measures.texts import MILL, REWRITE, UNRELATED, pair_of, value

CORPUS = [MILL, REWRITE, UNRELATED]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        # Broder's example: the draft has 3 distinct 4-grams, the source 6, and they share "a rose is a".
        ("word_4gram_containment", 1 / 3),
        ("word_4gram_jaccard", 1 / 8),
        ("word_1gram_containment", 1),
        ("source_1gram_containment", 3 / 5),
        ("word_9gram_containment", 0),
    ],
)
def test_word_ngrams_are_compared_as_sets(name, expected):
    assert value(name, "a rose is a rose is a rose", "a rose is a flower which is a rose") == approx(expected)


def test_chinese_is_compared_by_its_words():
    assert value("word_1gram_jaccard", "我们喜欢音乐", "我们喜欢电影", code="zh") == approx(2 / 4)


def test_the_content_cosine_counts_stems_and_no_stop_words():
    assert value("content_word_cosine", "the weirs and the weir wheel", "the weir pond") == approx(
        2 / 10**0.5
    )


def test_a_rare_word_counts_for_more_than_a_common_one():
    rare = math.log(4 / 2) + 1
    corpus = ["mill weir", "mill pond", "mill race"]
    assert value("rare_word_containment", "mill weir", "weir", corpus=corpus) == approx(rare / (rare + 1))


def reference_cosine(vectorizer, corpus, draft, source):
    a, b = vectorizer.fit(corpus).transform([draft, source]).toarray()
    return a @ b


def test_the_tfidf_cosine_is_scikit_learns():
    vectorizer = TfidfVectorizer(analyzer=lambda text: pair_of(text, "").draft.stems)
    expected = reference_cosine(vectorizer, CORPUS, REWRITE, MILL)
    assert value("tfidf_cosine", REWRITE, MILL, corpus=CORPUS) == approx(expected)


@pytest.mark.parametrize("n", [2, 5, 15])
def test_a_character_profile_is_scikit_learns_on_letters_and_digits(n):
    vectorizer = TfidfVectorizer(
        analyzer="char", ngram_range=(n, n), preprocessor=lambda text: re.sub("[^a-z0-9]", "", text.lower())
    )
    expected = reference_cosine(vectorizer, CORPUS, REWRITE, MILL)
    assert 0 < value(f"character_{n}gram_profile", REWRITE, MILL, corpus=CORPUS) == approx(expected)


def test_without_a_corpus_the_sentences_give_the_weights():
    sentences = ["Mills grind corn.", "Mills need water.", "Water drives mills."]
    texts = " ".join(sentences[:2]), sentences[2]
    assert value("tfidf_cosine", *texts) == approx(value("tfidf_cosine", *texts, corpus=sentences))
