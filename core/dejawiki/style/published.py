"""Muhr's intrinsic method: each coherent segment's stop words and suffixes against the whole text's."""

from collections import Counter
from itertools import pairwise

import numpy as np

from dejawiki.measures.arithmetic import sparse_cosine
from dejawiki.spans import Span
from dejawiki.style.tokens import Tokens, content_words, stop_words, suffixes
from dejawiki.text.document import Document

_BLOCK = 3


def segment_similarities(document: Document) -> list[tuple[Span, float]]:
    """Each segment, counted in sentences, with the cosine of its profile and the whole's.

    The method flags the segments whose cosine is below a threshold.
    """
    kinds = stop_words(document), suffixes(document)

    def profile(span: Span) -> Counter[tuple[int, int]]:
        return Counter((kind, token) for kind, tokens in enumerate(kinds) for token in _within(tokens, span))

    whole = profile((0, len(document.sentences) - 1))
    return [(span, sparse_cosine(profile(span), whole)) for span in coherent_segments(document)]


def coherent_segments(document: Document) -> list[Span]:
    """Cuts where the stems before and after have least in common, by TextTiling (Hearst 1997)."""
    count, stems = len(document.sentences) - 1, content_words(document)
    cohesion = np.array(
        [
            sparse_cosine(
                Counter(_within(stems, (gap - _BLOCK, gap))), Counter(_within(stems, (gap, gap + _BLOCK)))
            )
            for gap in range(1, count)
        ]
    )
    depths = {
        at + 1: cohesion[max(0, at - _BLOCK) : at].max()
        + cohesion[at : at + _BLOCK + 1].max()
        - 2 * cohesion[at]
        for at in range(1, len(cohesion) - 1)
        if cohesion[at - 1] > cohesion[at] <= cohesion[at + 1]
    }
    deep = np.array(list(depths.values()))
    cuts = [gap for gap, depth in depths.items() if depth >= deep.mean() - deep.std() / 2]
    return list(pairwise([0, *cuts, count]))


def _within(tokens: Tokens, sentences: Span) -> list[int]:
    types: list[int] = tokens.types[slice(*tokens.sentences.searchsorted(sentences))].tolist()
    return types
