"""From a changed page to the cases that it opens and settles."""
