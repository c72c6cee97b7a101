"""Days follow one another in every zone, and across every change of zone."""

from datetime import UTC, datetime
from itertools import product
from zoneinfo import ZoneInfo

import pytest

from tischle.table.model import days
from tischle.table.model.table import Table
from tischle.table.rules import calendar

HOUR = 3600
# Their clocks change at or next to midnight, by half an hour, or by two hours.
ODD_ZONES = [
    "America/Havana",
    "America/Santiago",
    "America/Nuuk",
    "Asia/Beirut",
    "Africa/Cairo",
    "Atlantic/Azores",
    "Australia/Lord_Howe",
    "Antarctica/Troll",
    "Europe/Berlin",
]


def utc(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC).timestamp()


def following(span, zone, changed_in=None):
    """Also checks that it is the next date, and holds from its first second to its last."""
    then = days.span_at(span.closes_at, zone, changed_in)
    assert days.span_at(span.closes_at - 1, zone, changed_in) == span
    assert then.date == days.after(span.date)
    assert then == days.span_of(then.date, zone, changed_in)
    assert then.closes_at >= span.closes_at + HOUR
    return then


@pytest.mark.parametrize("zone", ODD_ZONES)
def test_a_year_has_each_day_once(zone):
    span, lengths = days.span_at(utc("2025-01-01 12:00"), zone, None), set()
    for _ in range(365):
        then = following(span, zone)
        lengths.add((then.closes_at - span.closes_at) / HOUR)
        span = then
    assert min(lengths) < 24 < max(lengths)


@pytest.mark.parametrize("when", ["2025-03-08 11:30", "2025-09-06 23:30", "2025-11-01 09:59"])
def test_no_change_of_zone_skips_or_doubles_a_day(when):
    now = utc(when)

    def offsets(zone):
        return tuple(datetime.fromtimestamp(now + n * 24 * HOUR, zone).utcoffset() for n in (0, 5))

    # Zones whose clocks agree in these days behave alike, so one stands for them all.
    zones = {offsets(ZoneInfo(zone)): zone for zone in sorted(days.zones())}.values()
    for old, new in product([*zones, *ODD_ZONES], repeat=2):
        span = changed_in = days.span_at(now, old, None)
        for _ in range(3):
            span = following(span, new, changed_in)
        assert span == days.span_of(span.date, new, None)


def test_a_season_ends_with_its_last_day_also_across_the_date_line():
    table = Table.model_construct(time_zone="Pacific/Pago_Pago", season_ends_on="2026-01-31")
    table = calendar.set_time_zone(table, "Pacific/Kiritimati", utc("2026-01-30 20:00")).table
    end = calendar.next_close(table)
    dates = [calendar.today(table, now).date for now in (end - 1, end)]
    assert dates == ["2026-01-31", "2026-02-01"]


@pytest.mark.parametrize(
    ("now", "sent"),
    [
        ("2026-03-28 23:00", "2026-03-29 06:00"),
        ("2026-03-28 20:00", "2026-03-29 06:00"),
        ("2026-03-28 19:59", "2026-03-28 19:59"),
    ],
)
def test_the_morning_is_the_zones_also_when_summer_time_begins(now, sent):
    assert days.in_daytime(utc(now), "Europe/Berlin") == utc(sent)
