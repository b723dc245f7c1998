"""`dejawiki train`: refit the judgement to the wiki's verdicts."""

from dataclasses import dataclass

import click
import msgspec

from dejawiki.refit import Refit
from dejawiki.training.verdicts import Verdict, try_refit
from dejawiki_service.following import open_wiki
from dejawiki_service.settings import Settings


@dataclass(frozen=True)
class _Judged:
    verdicts: list[Verdict]
    model: Refit | None


@dataclass(frozen=True)
class _Adopted:
    version: int


@click.command()
@click.option("--from-wiki", is_flag=True, help="Learn from the verdicts in the wiki's queue.")
@click.option("--dry-run", is_flag=True, help="Report the outcome, but adopt nothing.")
def command(from_wiki: bool, dry_run: bool) -> None:
    """Refit the judgement, and adopt the refit if it does better on verdicts that it has not seen."""
    if not from_wiki:
        raise click.UsageError("Say what to learn from: --from-wiki.")
    wiki = open_wiki(Settings.load()).client
    judged = wiki.get("dejawikiverdicts", _Judged)
    trial = try_refit(judged.verdicts, judged.model)
    click.echo(
        f"Brier score on {trial.unseen} unseen of {len(judged.verdicts)} verdicts (lower is better): "
        f"{trial.present_error:.3f} now, {trial.refit_error:.3f} refitted."
    )
    if not trial.better:
        click.echo("The refit is not clearly better, so the judgement stays as it is.")
    elif dry_run:
        click.echo("The refit is better. Run this without --dry-run to adopt it.")
    else:
        adopted = wiki.post("dejawikimodel", _Adopted, model=msgspec.json.encode(trial.refit).decode())
        click.echo(f"Adopted as version {adopted.version} of the settings, which an admin can roll back.")
