"""What a match between two saved pages means: who copied whom, with what credit, and whether it lasts."""
