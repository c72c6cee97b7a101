"""A table's finished matches, added up."""
