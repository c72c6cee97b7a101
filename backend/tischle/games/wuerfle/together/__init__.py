"""Everyone at once: each round, every seat plays its turn at the same time."""
