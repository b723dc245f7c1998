"""`dejawiki worker`."""

import sys
from collections.abc import Sequence
from functools import cache

import click

from dejawiki.errors import InputError
from dejawiki.index import PassageIndex
from dejawiki_service import options
from dejawiki_service.following import open_wiki
from dejawiki_service.settings import USUAL_PROCESSES, Settings
from dejawiki_service.wiring import open_index
from dejawiki_workers import logs
from dejawiki_workers.delivery.relay import connect
from dejawiki_workers.delivery.tasks import QUEUES, celery_app, run_worker
from dejawiki_workers.job import run_job
from dejawiki_workers.wiki.backend import Backend


@click.command()
@click.option(
    "--concurrency",
    type=click.IntRange(1),
    default=USUAL_PROCESSES,
    help="How many processes run jobs. [default: one for each core, up to 4]",
)
@click.option(
    "--queue",
    type=click.Choice(list(QUEUES)),
    help="Serve only people's edits, or only imports and bot runs. [default: both, edits first]",
)
@options.index_options
def command(concurrency: int, queue: str | None, **flags: object) -> None:
    """Run a Celery worker, which indexes and checks the pages that `dejawiki serve` sends it."""
    settings = Settings.load(**flags)
    if not settings.redis_url:
        raise InputError("Set DEJAWIKI_REDIS_URL. Without Redis, `dejawiki serve` needs no worker.")
    # Neither connects yet, but both refuse a wrong setting now rather than at the first job.
    connect(settings.redis_url)
    open_wiki(settings)

    @cache
    def connections() -> tuple[Backend, PassageIndex]:
        """Opened in each child after the fork, since neither sockets nor index readers can be shared."""
        return open_wiki(settings), open_index(settings)

    def job(page_ids: Sequence[int]) -> list[int]:
        return run_job(page_ids, *connections())

    logs.configure()
    queues = [QUEUES[queue]] if queue else list(QUEUES.values())
    sys.exit(run_worker(celery_app(settings.redis_url), job, queues, concurrency))
