"""Jobs on a wiki: reading its dumps, following its edits, auditing its pages."""
