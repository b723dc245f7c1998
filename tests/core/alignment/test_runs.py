from hypothesis import given, settings
from hypothesis import strategies as st

from dejawiki.alignment.runs import Run, shared_runs
from tests.core.alignment.texts import english

words = st.lists(st.sampled_from("xyz"), max_size=30)


def runs(draft, source, shortest):
    return shared_runs(english(draft), english(source), shortest)


def test_runs_ignore_case_endings_and_punctuation():
    assert runs("See: Old mills, grinding corn!", "an old mill grinds corn daily", 3) == [Run(1, 1, 4)]


def test_a_phrase_that_the_source_also_has_earlier_does_not_break_a_run():
    assert runs("a b c d e f g", "c d e x a b c d e f g", 3) == [Run(0, 4, 7)]


def test_a_text_that_repeats_itself_gives_one_run():
    assert runs("a b c " * 500, "a b c " * 500, 4) == [Run(0, 0, 1500)]


@settings(deadline=None)
@given(words, words, st.integers(1, 5))
def test_the_runs_cover_exactly_the_ngrams_that_the_source_has(draft, source, n):
    theirs = [source[at : at + n] for at in range(len(source) - n + 1)]
    covered = []
    for first, start, length in runs(" ".join(draft), " ".join(source), n):
        assert draft[first : first + length] == source[start : start + length]
        covered += range(first, first + length - n + 1)
    assert covered == [at for at in range(len(draft)) if draft[at : at + n] in theirs]
