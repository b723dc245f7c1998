"""`dejawiki serve`."""

import logging
import signal
import socket
import sys
from contextlib import closing

import click
import uvicorn

from dejawiki.errors import InputError
from dejawiki_service import options
from dejawiki_service.api import create_app
from dejawiki_service.checkers import Checkers
from dejawiki_service.following import follow_wiki
from dejawiki_service.settings import Settings
from dejawiki_service.wiring import open_index
from dejawiki_workers import logs


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), help=f"[DEJAWIKI_PORT, default {Settings.port}]")
@click.option("--host", help=f"The address to listen on. [DEJAWIKI_HOST, default {Settings.host}]")
@options.index_options
def command(**flags: object) -> None:
    """Run the HTTP service and, if DEJAWIKI_WIKI_URL is set, follow that wiki's edits."""
    settings = Settings.load(**flags)
    if not settings.token:
        raise InputError(
            "Set DEJAWIKI_TOKEN to a long random secret, the same as the wiki's $wgDejaWikiToken."
        )
    logs.configure()
    index = open_index(settings)
    with (
        _listen(settings) as listener,
        follow_wiki(settings, index) as follower,
        closing(Checkers(settings, index)) as checkers,
    ):
        logging.getLogger(__name__).info("Listening on %s, port %d", *listener.getsockname()[:2])
        app = create_app(index, settings.token, follower.status, checkers.check)
        config = uvicorn.Config(
            app, log_config=None, access_log=False, lifespan="off", timeout_graceful_shutdown=20
        )
        # uvicorn raises the signal that stopped it once more, which would skip the follower's own shutdown.
        signal.signal(signal.SIGTERM, lambda *_: sys.exit())
        uvicorn.Server(config).run([listener])


def _listen(settings: Settings) -> socket.socket:
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    try:
        listener = socket.create_server((settings.host, settings.port), family=family)
    except (OSError, OverflowError) as error:
        raise InputError(f"Cannot listen on {settings.host}, port {settings.port}: {error}") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
