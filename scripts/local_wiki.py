"""`make wiki`: the sample wiki in a real MediaWiki, with Redis, OpenSearch, the service and a worker."""

import signal
import sys
import tempfile
from contextlib import ExitStack, suppress
from pathlib import Path

from dejawiki_service import sample
from tests.servers.chain import Chain
from tests.servers.mediawiki import Wiki
from tests.servers.opensearch import OpenSearch
from tests.servers.stack import StackMissingError
from tests.servers.wiki_api import PASSWORD


def run(servers: ExitStack) -> None:
    print("Starting the servers, which takes about half a minute.", file=sys.stderr)
    folder = Path(servers.enter_context(tempfile.TemporaryDirectory(prefix="dejawiki-wiki-")))
    wiki = Wiki.install(folder)
    wiki.load("DejaWiki", "WikiEditor", "VisualEditor", "Echo")
    wiki.configure("$wgJobRunRate = 1;")
    wiki.update()
    wiki.script("importDump", sample.WIKI)
    servers.enter_context(wiki)
    search = servers.enter_context(OpenSearch())
    servers.enter_context(Chain(wiki, search)).settle()
    editor = f"{wiki.url}/index.php?title={sample.DRAFT_TITLE.replace(' ', '_')}&action=edit"
    print(
        f"The wiki is at {wiki.url}\n"
        f"Paste {sample.DRAFT} into\n  {editor}\n"
        f'Sign in as Admin, with "{PASSWORD}", to see\n  {wiki.url}/index.php?title=Special:DuplicateQueue\n'
        "Ctrl-C stops the servers and deletes the wiki.",
        flush=True,
    )
    signal.pause()


def main() -> None:
    for ending in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(ending, signal.default_int_handler)
    try:
        with suppress(KeyboardInterrupt), ExitStack() as servers:
            run(servers)
    except StackMissingError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
