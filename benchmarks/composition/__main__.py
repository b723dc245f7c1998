"""`python -m benchmarks.composition TASK FOLDER`"""

import re
from pathlib import Path

import click
import numpy as np
import sklearn

from benchmarks.composition.features import feature_matrix
from benchmarks.composition.protocols import Experiment
from benchmarks.composition.rows import HEADINGS, row, systems
from benchmarks.composition.tasks import TASKS
from dejawiki.errors import DejaWikiError


@click.command()
@click.argument("name", metavar="TASK", type=click.Choice(list(TASKS)))
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--shuffles", default=1, type=click.IntRange(1), help="Average over so many deals into folds.")
@click.option("--by-source", is_flag=True, help="Keep the pairs of one source text in one fold.")
@click.option("--only", default="", help="Run the rows whose first two cells match this pattern.")
@click.option(
    "--cache", type=click.Path(file_okay=False, path_type=Path), help="Keep the measures' values here."
)
def main(name: str, folder: Path, shuffles: int, by_source: bool, only: str, cache: Path | None) -> None:
    """Print a table of one of the paper's tasks, on the corpus unpacked in FOLDER."""
    task = TASKS[name]
    try:
        examples = task.read(folder)
        if not examples:
            raise click.ClickException(f"{folder} holds no pairs of {task.corpus}")
        features = feature_matrix(examples, cache and cache / f"{task.corpus}.npz")
    except (DejaWikiError, OSError) as error:
        raise click.ClickException(str(error)) from error
    labels = np.unique([task.folded.get(pair.label, pair.label) for pair in examples], return_inverse=True)[1]
    groups = np.unique([pair.source for pair in examples], return_inverse=True)[1] if by_source else None
    experiments = [Experiment(features, labels, task.score, seed, groups) for seed in range(shuffles)]

    # A search fits thousands of tiny trees, whose checks take longer than the fitting.
    sklearn.set_config(assume_finite=True, skip_parameter_validation=True)
    click.echo(f"{name}: {task.score.__name__} on {len(examples)} pairs; published {task.published}\n")
    click.echo(f"| {' | '.join(HEADINGS)} |\n{'|---' * len(HEADINGS)}|")
    for system in systems(task, len(examples)):
        if re.search(only, " ".join(system.names)):
            click.echo(f"| {' | '.join(row(system, experiments))} |")


if __name__ == "__main__":
    main()
