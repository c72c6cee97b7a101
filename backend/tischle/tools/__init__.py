"""Generators for the files in `shared/`."""
