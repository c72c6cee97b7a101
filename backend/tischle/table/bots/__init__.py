"""The masters' worker processes, and hints."""
