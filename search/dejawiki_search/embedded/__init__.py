"""The passage index in a folder, on tantivy."""

from dejawiki_search.embedded.index import EmbeddedIndex

__all__ = ["EmbeddedIndex"]
