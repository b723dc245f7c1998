"""Fitting the judgement and its sieve."""

from collections.abc import Sequence
from itertools import islice

import numpy as np
from sklearn.ensemble import HistGradientBoostingClassifier

from dejawiki.learning.trees import Trees
from dejawiki.text.document import Floats
from dejawiki.training.attempts import Lead, Lesson

# More of these never makes reuse less likely, whatever a sample happens to show.
_RISING = (
    "word_subsequence",
    "content_word_cosine",
    "word_1gram_containment",
    "source_1gram_containment",
    "terms_shared",
    "terms_of_draft",
    "terms_of_source",
    "terms_margin",
    "terms_alone",
    "terms_alone_share",
    "telling_shared",
    "telling_of_draft",
    "rarity_margin_in_page",
    "place_kept",
    "place_kept_share",
    "unchanged_words",
    "unchanged_share_of_page",
    "longest_run",
    "pairs_shared",
    "rare_terms_shared",
    "word_2gram_containment",
    "longest_common_subsequence",
    "rarity_shared",
    "rarity_of_draft",
    "rarity_margin",
    "pairs_alone",
    "pairs_alone_share",
    "pairs_margin",
)
# The extension keeps matches from this score on, so that an admin can preview a lower threshold.
_BORDERLINE = 0.2


def fit_sieve(leads: Sequence[Lead], judgement: Trees) -> Trees:
    """It learns to keep what is reuse, and also whatever the judgement would not dismiss."""
    scores = iter(judgement.probabilities(rows_of([*lead.lessons for lead in leads], judgement.features)))
    lessons = []
    for lead in leads:
        best = max(islice(scores, len(lead.lessons)), default=0)
        lessons.append(Lesson(lead.evidence, best >= _BORDERLINE or any(one.reuse for one in lead.lessons)))
    return fit(lessons, list(leads[0].evidence), trees=150)


def rows_of(examples: Sequence[Lesson | Lead], features: Sequence[str]) -> Floats:
    return np.array([[example.evidence[name] for name in features] for example in examples])


def fit(lessons: Sequence[Lesson], features: Sequence[str], trees: int = 300) -> Trees:
    """Boosting on the log loss, which gives calibrated probabilities."""
    classifier = HistGradientBoostingClassifier(
        learning_rate=18 / trees,
        max_iter=trees,
        max_leaf_nodes=20,
        min_samples_leaf=20,
        l2_regularization=5.0,
        max_features=0.15,
        max_bins=63,
        monotonic_cst=[int(name in _RISING) for name in features],
        early_stopping=False,
        random_state=0,
    )
    lessons = [lesson for lesson in lessons if lesson.weight]
    rows = rows_of(lessons, features)
    classifier.fit(rows, [lesson.reuse for lesson in lessons], [lesson.weight for lesson in lessons])
    return Trees.export(classifier, features)
