"""MediaWiki's XML exports, read as a stream."""

from dejawiki_workers.dumps.reader import Dump, open_dump

__all__ = ["Dump", "open_dump"]
