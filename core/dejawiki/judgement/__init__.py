"""Whether an aligned passage is reuse, and of which kind."""
