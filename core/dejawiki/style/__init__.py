"""Stretches written unlike the rest of a text (Muhr et al. 2010)."""
