"""The paper's five tasks, with its figures and the configurations that it names."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from benchmarks.composition.classifiers import Classifier, decision_tree, naive_bayes
from benchmarks.composition.scores import Score, accuracy, macro_f1
from benchmarks.corpora import clough_stevenson, meter, webis_cpc
from benchmarks.corpora.examples import Example


@dataclass(frozen=True)
class Task:
    corpus: str
    read: Callable[[Path], list[Example]]
    score: Score
    published: float
    papers_best: tuple[Classifier, str] | None = None
    """The classifier and our nearest measures, where the paper names its own."""
    folded: Mapping[str, str] = field(default_factory=dict)
    """Labels that count as another."""


_REWRITE = "clough-stevenson", clough_stevenson.read_examples
_REWRITE_BEST = "longest_common_subsequence stopword_10gram_containment character_5gram_profile"
_METER_BEST = "greedy_string_tiling_3 stopword_12gram_containment sequential_type_token_ratio"
_WEBIS_BEST = """esa_wordnet greedy_string_tiling_3 jaro longest_common_substring longest_common_subsequence
    word_subsequence word_6gram_jaccard word_14gram_jaccard word_15gram_jaccard bridged_resnik word_pair_order
    pos_2gram_jaccard stopword_6gram_containment function_word_frequencies sequential_type_token_ratio
    token_ratio"""

TASKS = {
    "rewrite-4": Task(*_REWRITE, accuracy, 0.842, (decision_tree, _REWRITE_BEST)),
    "rewrite-3": Task(*_REWRITE, macro_f1, 0.859, folded={"light": "heavy"}),
    "rewrite-2": Task(*_REWRITE, macro_f1, 0.967, folded={"light": "cut", "heavy": "cut"}),
    "meter": Task("meter", meter.read_examples, macro_f1, 0.768, (naive_bayes, _METER_BEST)),
    "webis": Task("webis-cpc-11", webis_cpc.read_examples, macro_f1, 0.852, (decision_tree, _WEBIS_BEST)),
}
