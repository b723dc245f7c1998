"""The `dejawiki` command."""

import gc
import os
from importlib import import_module

import click

from dejawiki.errors import DejaWikiError

# Our matrices are too small for threads, which would only spin. It must be set before numpy is imported.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
# The work makes many lists and hardly a cycle, and each full collection walks the caches of words.
gc.set_threshold(50_000)

# The summaries stand here so that `--help` imports none of the commands.
COMMANDS = {
    "demo": "Check a draft against a sample wiki, with no set-up.",
    "index": "Add MediaWiki XML exports to the index.",
    "check": "Find the pages that already hold a draft's passages.",
    "compare": "Show what two files share, with every measure.",
    "audit": "Find the duplicates that the indexed wiki already holds.",
    "style": "Find stretches written unlike the rest of a text.",
    "align": "Align pairs of plain texts and write PAN's XML.",
    "serve": "Run the HTTP service, and follow the wiki's edits.",
    "worker": "Run a Celery worker.",
    "sync": "Bring the index level with the live wiki.",
    "doctor": "Test every link of the chain.",
    "train": "Refit the judgement.",
    "learn-translation": "Learn a word table from parallel text.",
}


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(
            f"dejawiki_service.commands.{cmd_name.replace('-', '_')}"
        ).command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except DejaWikiError as error:
            raise click.ClickException(str(error)) from error


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="dejawiki")
def main() -> None:
    """Tell a wiki's authors that a passage already exists on another page."""
