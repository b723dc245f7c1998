"""Content, read as a vector of concepts: latent ones (LSA) or named ones (ESA)."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from typing import Any

import numpy as np
lazy from sklearn.feature_extraction.text import TfidfVectorizer

from dejawiki.index import Exclusions
from dejawiki.measures import nltk_data
from dejawiki.measures.arithmetic import cosine, dot, sparse_cosine, square
from dejawiki.measures.background import idf
from dejawiki.measures.pair import Pair
from dejawiki.queries import queries_for
from dejawiki.text.language import language
from dejawiki.text.terms import terms_among, terms_of

_BLOCKS_PER_TEXT = 200


def lsa(pair: Pair) -> float:
    """The cosine in a space reduced from the background's tf·idf by SVD (Landauer et al. 1998)."""
    return cosine(pair.background.topics_of(pair.draft), pair.background.topics_of(pair.source))


def esa_wordnet(pair: Pair) -> float:
    """The cosine of the texts' likeness to each of WordNet's entries (Gabrilovich and Markovitch 2007)."""
    vectorizer, entries = _wordnet_entries()
    draft, source = (vectorizer.transform(_terms(pair)) @ entries).toarray()
    return cosine(draft, source)


def esa_wiki(pair: Pair) -> float:
    """The same with the wiki's pages as concepts, each read in the blocks that either text finds."""
    index = pair.index
    assert index is not None, "the table asks for an index"
    texts = _terms(pair)
    found = index.search(queries_for(texts, index), _BLOCKS_PER_TEXT, Exclusions(talk=True))
    pages: dict[int, Counter[str]] = defaultdict(Counter)
    for hit in sorted({hit for hits in found for hit in hits}):
        pages[hit.page_id].update(hit.terms.split())
    held = index.frequencies(set[str]().union(*texts, *pages.values()))
    rarity = dict(zip(held, idf(np.array(list(held.values())), index.totals().blocks).tolist(), strict=True))

    def weighed(counts: Counter[str]) -> dict[str, float]:
        weights = {term: count * rarity[term] for term, count in counts.items() if held.get(term)}
        length = math.sqrt(square(weights))
        return {term: weight / length for term, weight in weights.items()}

    concepts = {page_id: weighed(counts) for page_id, counts in pages.items()}
    draft, source = (
        {page_id: dot(text, concept) for page_id, concept in concepts.items()}
        for text in map(weighed, map(Counter, texts))
    )
    return sparse_cosine(draft, source)


def _terms(pair: Pair) -> list[list[str]]:
    return [terms_among(text.forms, text.language) for text in (pair.draft, pair.source)]


@cache
def _wordnet_entries() -> tuple[Any, Any]:
    """What weighs a text's terms, and a matrix with a row for each term and a column for each entry."""
    english = language("en")
    vectorizer = TfidfVectorizer(analyzer=list)
    entries = vectorizer.fit_transform(terms_of(entry, english) for entry in _entry_texts())
    return vectorizer, entries.T.tocsr()


def _entry_texts() -> Iterator[str]:
    """Each entry's words and gloss, straight from the data files: NLTK's objects take far longer to build."""
    for part in "noun", "verb", "adj", "adv":
        with nltk_data.wordnet().open(f"data.{part}") as file:
            lines = file.read().splitlines()
        for line in lines:
            if not line.startswith(" "):
                head, _, gloss = line.partition("|")
                _, _, _, count, *fields = head.split()
                yield " ".join([*fields[: 2 * int(count, 16) : 2], gloss])
