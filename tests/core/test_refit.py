import random
from dataclasses import replace

import pytest

from dejawiki.answer import Coverage, Dimensions
from dejawiki.errors import InputError
from dejawiki.refit import Refit
from dejawiki.training.verdicts import Verdict, try_refit


def verdicts(count, is_right, seed=0, year=2026):
    chance = random.Random(seed)
    made = []
    for number in range(count):
        verdict = Verdict(
            True,
            f"{year}-01-01T00:{number // 60:02}:{number % 60:02}Z",
            number // 2,
            round(chance.uniform(0.7, 1), 2),
            chance.choice(["copy", "heavy_rewrite"]),
            Dimensions(chance.random(), chance.random(), chance.random()),
            Coverage(chance.random(), chance.random()),
            chance.randint(15, 300),
        )
        made.append(replace(verdict, right=is_right(verdict, chance)))
    return made


def only_copies(verdict, _):
    return verdict.kind == "copy"


def test_a_wiki_that_rejects_heavy_rewrites_gets_a_judgement_that_does_too():
    trial = try_refit(verdicts(100, only_copies), None)
    assert trial.better
    later = verdicts(200, only_copies, seed=1)
    assert sum((trial.refit.rescore(v) >= 0.7) == v.right for v in later) >= 190


def test_a_refit_is_seldom_adopted_where_the_shipped_score_is_already_the_truth():
    def as_scored(verdict, chance):
        return chance.random() < verdict.shipped_score

    assert sum(try_refit(verdicts(100, as_scored, seed), None).better for seed in range(20)) <= 1


def test_a_second_refit_is_judged_only_on_verdicts_since_the_first():
    old = verdicts(100, only_copies)
    present = try_refit(old, None).refit
    with pytest.raises(InputError, match="20 verdicts since the last refit, and the wiki has 0"):
        try_refit(old, present)
    trial = try_refit(old + verdicts(60, lambda v, _: v.kind != "copy", seed=2, year=2027), present)
    assert (trial.unseen, trial.better) == (60, True)


def test_a_refit_never_raises_scores_lower_than_moderators_have_seen():
    refit = Refit("v", {"bias": 8.0}, floor=0.7)
    [verdict] = verdicts(1, only_copies)
    assert refit.rescore(replace(verdict, shipped_score=0.3)) == 0.3
    assert refit.rescore(replace(verdict, shipped_score=0.7)) == 1


@pytest.mark.parametrize(
    ("given", "lack"),
    [([], "40 verdicts"), (verdicts(50, lambda *_: True), "5 verdicts that a match was wrong")],
)
def test_too_few_verdicts_are_refused_with_what_is_lacking(given, lack):
    with pytest.raises(InputError, match=lack):
        try_refit(given, None)
