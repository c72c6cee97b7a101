"""Stichle in groups: several matches of one table side by side, under one result. A `Mode`."""

from tischle.games.stichle.groups.review import review
from tischle.games.stichle.groups.rules import (
    allowance,
    awaited,
    check,
    draws,
    finish_after,
    hand_over,
    keep_time,
    make,
    rounds,
    start,
    stop,
    totals,
)
from tischle.games.stichle.groups.view import knowledge, own_fields, view

__all__ = [
    "allowance",
    "awaited",
    "check",
    "draws",
    "finish_after",
    "hand_over",
    "keep_time",
    "knowledge",
    "make",
    "own_fields",
    "review",
    "rounds",
    "start",
    "stop",
    "totals",
    "view",
]
