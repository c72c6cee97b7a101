"""Moves the times that a table remembers, so that a clock which was set changes nothing in play."""

from tischle.table.model.document import Player, Table, Turn

# No move takes this long to show, so a time further off was read from another clock.
FURTHEST_OFF = 20.0


def _player(player: Player, by: float) -> Player:
    return player.but(
        offer=player.offer and player.offer.but(until=player.offer.until + by),
        recent_commands={command: at + by for command, at in player.recent_commands.items()},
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


def shifted(table: Table, by: float) -> Table:
    if not by:
        return table
    match = table.match
    if match is not None:
        match = match.but(
            turns=[_turn(turn, by) for turn in match.turns],
            time=match.time and match.time.but(counted_at=match.time.counted_at + by),
            shown_at=match.shown_at + by,
            resumed_at=match.resumed_at + by,
        )
    return table.but(
        match=match,
        seats=[_player(player, by) for player in table.seats],
        watchers=[_player(player, by) for player in table.watchers],
        host_seen_at=table.host_seen_at and table.host_seen_at + by,
        seen_at={who: at + by for who, at in table.seen_at.items()},
        started_at=table.started_at and table.started_at + by,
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
