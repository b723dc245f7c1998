"""The judgement as refitted to one wiki's verdicts: a correction to the shipped score's log-odds."""

from dataclasses import asdict, dataclass, field
from math import log, log1p, tanh
from typing import Protocol, get_args

from dejawiki.answer import Coverage, Dimensions, Kind

# Scores come rounded to two places, so 0 and 1 stand for no more certainty than this.
_DOUBT = 0.005
_USUAL_WORDS = 60


class Figures(Protocol):
    """What a suggestion and a stored case both know."""

    @property
    def shipped_score(self) -> float: ...
    @property
    def kind(self) -> Kind: ...
    @property
    def dimensions(self) -> Dimensions: ...
    @property
    def coverage(self) -> Coverage: ...
    @property
    def words(self) -> int: ...


def log_odds(score: float) -> float:
    bounded = min(max(score, _DOUBT), 1 - _DOUBT)
    return log(bounded / (1 - bounded))


def features(figures: Figures) -> dict[str, float]:
    """Each spans about -1 to 1, so that one penalty suits them all."""
    shares = asdict(figures.dimensions) | {
        f"{side}_coverage": v for side, v in asdict(figures.coverage).items()
    }
    return {
        "bias": 1.0,
        "shipped": log_odds(figures.shipped_score) / log_odds(1),
        "words": (log1p(max(figures.words, 0)) - log(_USUAL_WORDS)) / 2,
        **{name: 2 * share - 1 for name, share in shares.items()},
        **{kind: float(figures.kind == kind) for kind in get_args(Kind)},
    }


@dataclass(frozen=True)
class Refit:
    version: str
    """The time of the newest verdict that it learned from."""
    weights: dict[str, float] = field(hash=False)
    floor: float = 0.0
    """Moderators saw too few matches under this shipped score to justify raising any of them."""

    def rescore(self, figures: Figures) -> float:
        shift = sum(self.weights.get(name, 0.0) * value for name, value in features(figures).items())
        score = round((1 + tanh((log_odds(figures.shipped_score) + shift) / 2)) / 2, 2)
        return score if figures.shipped_score >= self.floor else min(score, figures.shipped_score)
