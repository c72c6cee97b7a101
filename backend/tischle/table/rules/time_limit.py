"""A match with `minutes`: how much of them is used, and what the game is told of it."""

from tischle.games.base import TimeLeft
from tischle.table.model.match import Match, TimeUsed
from tischle.table.rules import estimate


def _counted_from(time: TimeUsed, attended_since: float) -> float:
    return max(time.counted_at, attended_since)


def counted(time: TimeUsed | None, now: float, attended_since: float | None) -> TimeUsed | None:
    """With the time up to now entered, unless nobody was there to use it."""
    if time is None:
        return None
    passed = 0.0 if attended_since is None else now - _counted_from(time, attended_since)
    return time.but(seconds=time.seconds + max(0.0, passed), counted_at=now)


def ends_at(match: Match, attended_since: float | None) -> float | None:
    time, minutes = match.time, match.settings.minutes
    if time is None or minutes is None or attended_since is None:
        return None
    if match.paused or time.up or match.finished:
        return None
    return _counted_from(time, attended_since) + 60 * minutes - time.seconds


def time_left(match: Match, used: float, factor: float) -> TimeLeft:
    assert match.settings.minutes is not None
    people = [seat.is_person for seat in match.seats]
    speed = estimate.speed_of(match.rules, match.settings, match.pace, people, factor)
    return TimeLeft(60 * match.settings.minutes - used, used, speed)
