"""Retrain the shipped judgement and its sieve, and cross-validate them.

python -m benchmarks.judgement.train DATA [--scorer SCORE_DRAFTS.py [--ablation]]
"""

import subprocess
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from tempfile import NamedTemporaryFile

import click
import msgspec

from benchmarks.judgement import ablation
from benchmarks.judgement.lessons import benchmark_attempts, learn, of_known_sources, practice_lessons, taught
from benchmarks.judgement.validation import Validation
from dejawiki.answer import Answer
from dejawiki.judgement.model import MODEL_FILE, SIEVE_FILE

_PATH = click.Path(exists=True, path_type=Path)


@click.command()
@click.argument("data", type=_PATH)
@click.option("--scorer", type=_PATH, help="Cross-validate, and score the answers with this program.")
@click.option(
    "--ablation", "ablate", is_flag=True, help="Also score it without, or with, each kind of evidence."
)
def main(data: Path, scorer: Path | None, ablate: bool) -> None:
    """DATA holds drafts/, scale/ and corpora/, as docs/judgement.md describes."""
    also = ablation.DEAR if ablate else ()
    own, large = benchmark_attempts(data, also)
    everything = [
        *(one for _, attempt in own for one in taught(attempt)),
        *(of_known_sources(one) for _, attempt in large for one in taught(attempt)),
        *practice_lessons(data, also),
    ]
    lessons = [*one.lessons for one in everything]
    features = [name for name in lessons[0].evidence if name not in also]
    for file, trees in zip((MODEL_FILE, SIEVE_FILE), learn(everything, features), strict=True):
        file.write_bytes(trees.pack())
    click.echo(f"Learned from {len(lessons):,} lessons, by {len(features)} figures.")
    if scorer:
        score = partial(_score, scorer, data / "drafts/truth.jsonl")
        validate = partial(Validation, own + large, everything)
        validation = validate(features)
        click.echo(score(validation.answers(own)))
        click.echo(f"with scale/ added: {score(validation.answers(large)).splitlines()[-1]}")
        for name, variant in ablation.variants(features).items() if ablate else ():
            click.echo(f"{name}: {score(validate(variant).answers(own)).splitlines()[-1]}")


def _score(scorer: Path, truth: Path, answers: Sequence[Answer]) -> str:
    with NamedTemporaryFile() as file:
        Path(file.name).write_bytes(msgspec.json.Encoder().encode_lines(answers))
        return subprocess.check_output([sys.executable, scorer, truth, file.name], text=True)


if __name__ == "__main__":
    main()
