import numpy as np
import pytest
from pytest import approx
from sklearn.feature_extraction.text import TfidfVectorizer

from benchmarks.languages.wikis import filled
from dejawiki.measures import concepts, nltk_data
from dejawiki.text.language import language
from dejawiki.text.terms import terms_of
from dejawiki.wiki import Site
from dejawiki_search.embedded import EmbeddedIndex
from tests.core.measures.texts import value

CORPUS = [
    "ship ocean voyage ship",
    "boat ocean harbour",
    "ship harbour cargo",
    "tree forest timber",
    "forest oak cargo",
    "oak timber timber boat",
]
DRAFT, SOURCE = "ship voyage", "boat harbour oak"


def weights(corpus, *texts):
    vectorizer = TfidfVectorizer(analyzer=lambda text: terms_of(text, language("en")))
    return vectorizer.fit_transform(corpus).toarray(), vectorizer.transform(texts).toarray()


def cosine(a, b):
    return a @ b / np.linalg.norm(a) / np.linalg.norm(b)


def test_lsa_is_the_cosine_after_an_exact_svd():
    corpus, texts = weights(CORPUS, DRAFT, SOURCE)
    expected = cosine(*texts @ np.linalg.svd(corpus)[2][:3].T)
    assert 0.1 < value("lsa", DRAFT, SOURCE, corpus=CORPUS) == approx(expected)


def test_esa_takes_the_wikis_pages_as_concepts(tmp_path):
    pages = [" ".join([text] * 5) for text in CORPUS]
    index = filled(EmbeddedIndex(tmp_path), dict(zip(CORPUS, pages, strict=True)), Site())
    corpus, texts = weights(pages, DRAFT, SOURCE)
    assert 0.1 < value("esa_wiki", DRAFT, SOURCE, index=index) == approx(cosine(*texts @ corpus.T))


def test_esa_takes_wordnets_entries_as_concepts(monkeypatch):
    monkeypatch.setattr(concepts, "_entry_texts", lambda: CORPUS)
    monkeypatch.setattr(concepts, "_wordnet_entries", concepts._wordnet_entries.__wrapped__)
    corpus, texts = weights(CORPUS, DRAFT, SOURCE)
    assert value("esa_wordnet", DRAFT, SOURCE) == approx(cosine(*texts @ corpus.T))


@pytest.mark.usefixtures("nltk_data")
def test_every_entry_of_wordnet_is_read_with_its_words_and_gloss():
    dog = nltk_data.wordnet().synset("dog.n.01")
    entries = list(concepts._entry_texts())
    (entry,) = [entry for entry in entries if dog.definition() in entry]
    assert entry.split()[:3] == dog.lemma_names()
    assert len(entries) == 117_659


@pytest.mark.usefixtures("nltk_data")
def test_wordnet_relates_texts_that_share_no_word():
    assert value("esa_wordnet", "violin cello", "bowed strings") > 10 * value(
        "esa_wordnet", "violin cello", "tax"
    )
