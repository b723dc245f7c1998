"""The learned probability that a passage is reuse."""

from collections.abc import Sequence

from dejawiki.judgement.evidence import Evidence


def probabilities(evidence: Sequence[Evidence]) -> list[float]:
    return [min(1.0, row["word_2gram_containment"] + row["terms_alone_share"] / 2) for row in evidence]
