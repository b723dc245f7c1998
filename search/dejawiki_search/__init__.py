"""The passage index: embedded, or on a search server."""
