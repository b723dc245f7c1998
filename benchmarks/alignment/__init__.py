"""The aligner and the published systems, on PAN 2013 and METER."""
