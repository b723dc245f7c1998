"""How alike two texts are in content, structure and style (Bär, Zesch and Gurevych 2012)."""
