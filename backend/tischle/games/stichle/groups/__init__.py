"""Stichle in groups: several matches of one table side by side, under one result. A `Mode`."""

from tischle.games.stichle.groups.review import review
from tischle.games.stichle.groups.rules import (
    allowance,
    awaited,
    can_take_back,
    check,
    draws,
    finish_after,
    hand_over,
    keep_time,
    make,
    makes_final,
    rounds,
    start,
    stop,
    take_back,
    totals,
)
from tischle.games.stichle.groups.view import knowledge, own_fields, view

__all__ = [
    "allowance",
    "awaited",
    "can_take_back",
    "check",
    "draws",
    "finish_after",
    "hand_over",
    "keep_time",
    "knowledge",
    "make",
    "makes_final",
    "own_fields",
    "review",
    "rounds",
    "start",
    "stop",
    "take_back",
    "totals",
    "view",
]
