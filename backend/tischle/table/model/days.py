"""Days in a table's time zone. A date is written `YYYY-MM-DD`. Nothing here reads a clock."""

from calendar import SATURDAY, monthrange
from datetime import date, datetime, time, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from tischle.model import Model

# Between these hours a post to the chat wakes nobody.
MORNING, EVENING = 8, 21
SHORTEST_DAY = 3600


class Span(Model):
    """One of a table's days."""

    date: str
    closes_at: float


@cache
def zones() -> frozenset[str]:
    return frozenset(available_timezones() - {"localtime", "Factory"})


def date_at(now: float, zone: str) -> str:
    return datetime.fromtimestamp(now, ZoneInfo(zone)).date().isoformat()


def after(day: str, days: int = 1) -> str:
    return (date.fromisoformat(day) + timedelta(days)).isoformat()


def number(day: str) -> int:
    return date.fromisoformat(day).toordinal()


def _at(day: str, hour: int, zone: str) -> float:
    return datetime.combine(date.fromisoformat(day), time(hour), ZoneInfo(zone)).timestamp()


def span_of(day: str, zone: str, changed_in: Span | None) -> Span:
    """`changed_in` is the day in which the zone was set. It closes when it would have."""
    if changed_in and day == changed_in.date:
        return changed_in
    midnight = _at(after(day), 0, zone)
    if changed_in and day == after(changed_in.date):
        # Across the date line, that date may be over already where the table now is.
        return Span(date=day, closes_at=max(midnight, changed_in.closes_at + SHORTEST_DAY))
    return Span(date=day, closes_at=midnight)


def span_at(now: float, zone: str, changed_in: Span | None) -> Span:
    """The day in which the zone was set and the next keep their dates, whatever the zone says."""
    for day in (changed_in.date, after(changed_in.date)) if changed_in else ():
        if now < (span := span_of(day, zone, changed_in)).closes_at:
            return span
    return span_of(date_at(now, zone), zone, changed_in)


def last_of_month(day: str) -> str:
    given = date.fromisoformat(day)
    return given.replace(day=monthrange(given.year, given.month)[1]).isoformat()


def next_working_day(day: str) -> str:
    following = after(day)
    is_weekend = date.fromisoformat(following).weekday() >= SATURDAY
    return next_working_day(following) if is_weekend else following


def in_daytime(now: float, zone: str) -> float:
    """Now, or else the next morning."""
    today = date_at(now, zone)
    if now >= _at(today, EVENING, zone):
        return _at(after(today), MORNING, zone)
    return max(now, _at(today, MORNING, zone))
