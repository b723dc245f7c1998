"""The passage index on Elasticsearch 7.10 and later, or OpenSearch."""

from dejawiki_search.server.connection import Connection
from dejawiki_search.server.index import ServerIndex

__all__ = ["Connection", "ServerIndex"]
