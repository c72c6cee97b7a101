"""Moves the times that a table remembers, so that a clock which was set changes nothing in play."""

from tischle.table.model.match import Match, Turn
from tischle.table.model.people import Device
from tischle.table.model.table import Table

# No move takes this long to show, so a time further off was read from another clock.
FURTHEST_OFF = 20.0


def _device(device: Device, by: float) -> Device:
    if not (device.offer or device.recent_commands):
        return device
    return device.but(
        offer=device.offer and device.offer.but(until=device.offer.until + by),
        recent_commands={command: at + by for command, at in device.recent_commands.items()},
    )


def _turn(turn: Turn, by: float) -> Turn:
    then = turn.revocable
    return turn.but(
        revocable=then
        and then.but(made_at=then.made_at + by, since=then.since + by, began=then.began + by),
        since=None if turn.since is None else turn.since + by,
        shown_at=turn.shown_at and turn.shown_at + by,
        began=turn.began + by,
    )


def _match(match: Match, by: float) -> Match:
    return match.but(
        turns=[_turn(turn, by) for turn in match.turns],
        time=match.time and match.time.but(counted_at=match.time.counted_at + by),
        started_at=match.started_at and match.started_at + by,
        shown_at=match.shown_at + by,
        resumed_at=match.resumed_at + by,
    )


def shifted(table: Table, by: float) -> Table:
    if not by:
        return table
    return table.but(
        matches={key: _match(match, by) for key, match in table.matches.items()},
        devices={key: _device(device, by) for key, device in table.devices.items()},
        new_since=table.new_since and table.new_since + by,
        host_seen_at=table.host_seen_at and table.host_seen_at + by,
        seen_at={who: at + by for who, at in table.seen_at.items()},
    )


def in_step(table: Table, before: Table | None, now: float, pace: float) -> Table:
    """A table from the store, by this server's clock. `before` is the copy that it replaces.

    Its last move cannot lie in the future, nor long ago if this server hears of it only now.
    """
    if table.match is None:
        return table
    off, furthest = table.match.shown_at - now, FURTHEST_OFF * max(1.0, pace)
    is_news = before is not None and (
        before.match is None or before.match.shown_at != table.match.shown_at
    )
    return shifted(table, -off) if off > furthest or (is_news and off < -furthest) else table
