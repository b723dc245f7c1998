"""Which stretches of two texts belong together."""
