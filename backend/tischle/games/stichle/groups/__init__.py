"""Stichle in groups: several matches of one table side by side, under one result."""
