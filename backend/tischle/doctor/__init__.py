"""Checks a set-up for what really goes wrong, and says what to do about it."""
