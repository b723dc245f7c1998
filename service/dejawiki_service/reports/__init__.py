"""The audit as JSON, CSV, HTML and a summary, and the wording that all output shares."""
