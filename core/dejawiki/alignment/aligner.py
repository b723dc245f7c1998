"""The product's aligner: propose boxes, place their edges, keep those that are worth marking."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Self

from dejawiki.alignment import edges, selection
from dejawiki.alignment.copies import Box
from dejawiki.alignment.evidence import MARGIN, Strips, Texts
from dejawiki.alignment.gaps import gap_marks, punctuated_span
from dejawiki.alignment.proposals import Proposals, propose
from dejawiki.learning.ranker import Ranker
from dejawiki.learning.trees import Trees
from dejawiki.spans import Match
from dejawiki.text.document import Document

SHIPPED = Path(__file__).with_name("model")
_LEAST_WORTH = 0.5
"""A box's worth is its expected F1 against a true passage."""
_LEAST_WORTH_ALONE = 0.1
"""For the best box of a short pair: a caller can reject what is marked, but cannot find what is not."""
_SHORT_PAIR = 1000
"""In words. Longer texts on one subject always have some box of that little worth."""
_MOST_WORDS_MEASURED = 400_000
"""Bounds the time that huge texts take. The boxes beyond it keep the edges of their seeds."""
_LEAST_UNMEASURED_WEIGHT = 12
_DENSE, _LEAST_DENSE_WEIGHT = 0.7, 30
"""Seeds of this much weight, for each word and in all, are a near copy whatever the trees say."""


@dataclass(frozen=True)
class Aligner:
    edges: Ranker
    worth: Trees

    @classmethod
    def load(cls, folder: Path) -> Self:
        return cls(
            Ranker.unpack((folder / "edges.bin").read_bytes(), edges.FEATURES),
            Trees.unpack((folder / "worth.bin").read_bytes(), selection.FEATURES),
        )

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "edges.bin").write_bytes(self.edges.pack())
        (folder / "worth.bin").write_bytes(self.worth.pack())

    def align(self, draft: Document, source: Document) -> list[Match]:
        proposals, strips = survey(draft, source)
        passages = proposals.copies
        if strips:
            passages = selection.settle(proposals.copies, self._worthy(proposals, strips), len(draft))
        return [
            Match(punctuated_span(draft, first, after), punctuated_span(source, start, end))
            for first, after, start, end in sorted(passages)
        ]

    def _worthy(self, proposals: Proposals, strips: Strips) -> list[Box]:
        placement = edges.place_edges(strips, self.edges)
        worth = self.worth.probabilities(selection.worth_features(strips, placement, proposals))
        order = (-worth).argsort()
        kept = worth[order] >= _LEAST_WORTH
        if not proposals.copies and len(strips.texts.ids) <= _SHORT_PAIR:
            kept[0] = worth[order[0]] >= _LEAST_WORTH_ALONE
        boxes: list[Box] = strips.boxes(placement.cores).T[order[kept]].tolist()
        rest = slice(len(worth), None)
        boxes += proposals.boxes.T[rest][proposals.weights[rest] >= _LEAST_UNMEASURED_WEIGHT].tolist()
        # The trees count a word that recurs for little, and so doubt a passage that a text has several times.
        longer = (proposals.boxes[1::2] - proposals.boxes[::2]).max(axis=0)
        boxes += proposals.boxes.T[proposals.weights >= (_DENSE * longer).clip(_LEAST_DENSE_WEIGHT)].tolist()
        return boxes


def survey(draft: Document, source: Document) -> tuple[Proposals, Strips | None]:
    """All that is found without a model. There are strips if any box is proposed."""
    marks = gap_marks(draft), gap_marks(source)
    proposals = propose(draft, source, marks)
    if not len(proposals.weights):
        return proposals, None
    boxes = proposals.boxes
    words = (boxes[1] - boxes[0] + boxes[3] - boxes[2] + 4 * MARGIN).cumsum()
    measured = boxes[:, : words.searchsorted(_MOST_WORDS_MEASURED) + 1]
    return proposals, Strips(Texts(draft, source, marks), measured, proposals.fences)


@cache
def _shipped() -> Aligner:
    return Aligner.load(SHIPPED)


def align(draft: Document, source: Document) -> list[Match]:
    """The passages that the draft may have taken from the source, in draft order."""
    return _shipped().align(draft, source)
