"""Retrain the shipped judgement and its sieve, and cross-validate them.

python -m benchmarks.judgement.train DATA [--scorer SCORE_DRAFTS.py [--ablation]]
"""

import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import NamedTemporaryFile

import click
import msgspec

from benchmarks.judgement import ablation
from benchmarks.judgement.lessons import benchmark_attempts, learn, practice_lessons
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
    validation = Validation(benchmark_attempts(data / "drafts", also), list(practice_lessons(data, also)))
    lessons = [lesson for one in validation.everything for lesson in one.lessons]
    features = [name for name in lessons[0].evidence if name not in also]
    for file, trees in zip((MODEL_FILE, SIEVE_FILE), learn(validation.everything, features), strict=True):
        file.write_bytes(trees.pack())
    click.echo(f"Learned from {len(lessons):,} lessons, by {len(features)} figures.")
    if scorer:
        truth = data / "drafts/truth.jsonl"
        click.echo(_score(scorer, truth, validation.answers(features)))
        for name, variant in ablation.variants(features).items() if ablate else ():
            click.echo(f"{name}: {_score(scorer, truth, validation.answers(variant)).splitlines()[-1]}")


def _score(scorer: Path, truth: Path, answers: Sequence[Answer]) -> str:
    with NamedTemporaryFile() as file:
        Path(file.name).write_bytes(msgspec.json.Encoder().encode_lines(answers))
        return subprocess.check_output([sys.executable, scorer, truth, file.name], text=True)


if __name__ == "__main__":
    main()
