"""Prose from wikitext, with every character traceable to where it stands."""
