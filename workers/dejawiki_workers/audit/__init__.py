"""Finds the duplicates that a wiki already holds."""
