"""`dejawiki check`."""

from collections.abc import Iterator
from functools import partial
from typing import BinaryIO

import click

from dejawiki.answer import Answer
from dejawiki.check import check
from dejawiki.errors import InputError
from dejawiki.index import PassageIndex
from dejawiki.request import Policy, Request
from dejawiki_service import options
from dejawiki_service.files import encoding_option, read_text
from dejawiki_service.settings import Settings
from dejawiki_service.wire import LARGEST_REQUEST, BadRequestError, decode, encode
from dejawiki_service.wiring import open_filled_index
lazy from dejawiki_service.terminal import show_answer


@click.command()
@click.argument("file")
@click.option("--title", default="", help="The draft's page, which is never its own source.")
@click.option("--base", metavar="FILE", help="The text before the edit. Only what was added is checked.")
@click.option(
    "--threshold", type=click.FloatRange(0, 1), default=Policy.threshold, help="The lowest score to show."
)
@click.option("--jsonl", is_flag=True, help="FILE holds one request a line; write one answer a line.")
@options.as_json
@encoding_option
@options.index_options
def command(
    file: str,
    title: str,
    base: str | None,
    threshold: float,
    jsonl: bool,
    as_json: bool,
    encoding: str | None,
    **flags: str,
) -> None:
    """Find the pages that already hold passages of the wikitext in FILE; - is standard input."""
    if jsonl and (title or base or encoding or threshold != Policy.threshold):
        raise click.UsageError("With --jsonl, each line is UTF-8 and carries its own title, base and policy.")
    if file == base == "-":
        raise click.UsageError("Only one of FILE and --base can be standard input.")
    index = open_filled_index(Settings.load(**flags))
    if jsonl:
        with click.File("rb").convert(file, None, None) as lines:
            for answer in _answers(lines, index):  # type: ignore[arg-type]
                click.echo(encode(answer))
        return
    old = read_text(base, encoding) if base else ""
    answer = check(Request(read_text(file, encoding), None, title, old, Policy(threshold)), index)
    if answer.status == "failed":
        raise InputError(answer.reason)
    if as_json:
        click.echo(encode(answer))
    else:
        show_answer(answer)


def _answers(lines: BinaryIO, index: PassageIndex) -> Iterator[Answer]:
    """A line that cannot be read gets an answer that says why, and the lines after it are still checked."""
    read = partial(lines.readline, LARGEST_REQUEST + 1)
    for number, line in enumerate(iter(read, b""), 1):
        if len(line) > LARGEST_REQUEST:
            while line and not line.endswith(b"\n"):
                line = read()
            yield Answer(None, "failed", f"Line {number} has more than {LARGEST_REQUEST:,} bytes.")
        elif line.strip():
            try:
                yield check(decode(line, Request), index)
            except BadRequestError as error:
                yield Answer(error.request_id, "failed", f"Line {number}: {error}")
