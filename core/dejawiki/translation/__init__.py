"""Translated passages, found through word-alignment tables (Muhr et al. 2010)."""
