"""Stretches written unlike the rest of a text (Muhr et al. 2010)."""

from dejawiki.style.changes import Stretch, find_style_changes

__all__ = ["Stretch", "find_style_changes"]
