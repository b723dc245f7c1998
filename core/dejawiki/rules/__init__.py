"""Shared text that must not raise an alert, however alike it is."""
