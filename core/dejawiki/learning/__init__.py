"""Learned models as small data files, and their prediction."""
