"""A match with `minutes`: how much of them is used, and what the game is told of it."""

from tischle.games.base import TimeLeft
from tischle.table.model.document import Table, TimeUsed
from tischle.table.rules import estimate


def _counted_from(time: TimeUsed, attended_since: float) -> float:
    return max(time.counted_at, attended_since)


def counted(time: TimeUsed | None, now: float, attended_since: float | None) -> TimeUsed | None:
    """With the time up to now entered, unless nobody was there to use it."""
    if time is None:
        return None
    passed = 0.0 if attended_since is None else now - _counted_from(time, attended_since)
    return time.but(seconds=time.seconds + max(0.0, passed), counted_at=now)


def ends_at(table: Table, attended_since: float | None) -> float | None:
    match, minutes = table.match, table.settings.minutes
    if match is None or match.time is None or minutes is None or attended_since is None:
        return None
    if match.paused or match.time.up or table.phase != "playing":
        return None
    return _counted_from(match.time, attended_since) + 60 * minutes - match.time.seconds


def time_left(table: Table, used: float, factor: float) -> TimeLeft:
    assert table.settings.minutes is not None
    speed = estimate.speed_of(table, [not player.bot for player in table.seats], factor)
    return TimeLeft(60 * table.settings.minutes - used, used, speed)
