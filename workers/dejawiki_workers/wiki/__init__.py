"""Talking to a live wiki."""
