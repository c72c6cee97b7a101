"""What a table does by itself, and when: bots, stand-ins, clocks, a new host. Pure.

Stand-ins and clocks exist so that players don't wait for each other. They therefore rest while no
seated person is online: a big screen left on must not have bots play out everyone's game.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeAlias

from tischle.games.base import TakesBack
from tischle.table.model.document import Player, Table
from tischle.table.model.presence import Presence
from tischle.table.rules import door, lineup, time_limit
from tischle.table.rules.estimate import THINKING
from tischle.table.rules.match import Mover

STAND_IN_AFTER = 12.0
NEW_HOST_AFTER = 15.0
# No bot makes a person's entry or bid final sooner than this.
TIME_TO_TAKE_BACK = 3.0
# A host who has been gone for this long is not waited for. One who is there is noted down in
# between, since after a restart the document is all that tells the two apart.
SLEPT_AFTER = 7200.0
NOTE_HOST_EVERY = 1800.0


@dataclass(frozen=True, slots=True)
class BotMove:
    at: float
    seat: int
    mover: Mover


@dataclass(frozen=True, slots=True)
class NewHost:
    at: float
    heir: Player


@dataclass(frozen=True, slots=True)
class Upkeep:
    """Someone has come for their seat, a knock has got old, or the host is to be noted down."""

    at: float


@dataclass(frozen=True, slots=True)
class OutOfTime:
    at: float


Due: TypeAlias = BotMove | NewHost | Upkeep | OutOfTime


def is_for_lateness(due: Due) -> bool:
    """Whether it takes something from a person who did not act, or come back, in time."""
    return isinstance(due, NewHost | OutOfTime) or (
        isinstance(due, BotMove) and due.mover != "player"
    )


def deadline(table: Table, seat: int, presence: Presence) -> float | None:
    """When a person's move clock or share of the time runs out. After a sleep both start afresh."""
    match, attended, clock = table.match, presence.attended_since, table.settings.clock
    if match is None or attended is None or match.paused:
        return None
    turn = match.turns[seat]
    if turn.since is None or turn.late or table.seats[seat].bot:
        return None
    limits = [] if clock is None else [max(turn.since, attended) + clock]
    if turn.allowance is not None:
        limits.append(max(turn.began, attended, match.resumed_at) + turn.allowance)
    return min(limits, default=None)


def stand_in_from(table: Table, player: Player, presence: Presence) -> float | None:
    gone_since = presence.gone_since.get(player.id)
    if gone_since is None or table.match is None or table.paused:
        return None
    return max(gone_since, table.match.resumed_at) + STAND_IN_AFTER


def next_due(table: Table, presence: Presence, pace: float, now: float) -> Due | None:
    due: list[Due] = [*_for_host(table, presence), *_bot_moves(table, presence, pace)]
    if (ends_at := time_limit.ends_at(table, presence.attended_since)) is not None:
        due.append(OutOfTime(ends_at))
    if table.knocks:
        due.append(Upkeep(table.knocks[0].at + door.KNOCK_WAITS))
    if table.match is None and lineup.with_arrivals(table, presence.here(table, now)) is not table:
        due.append(Upkeep(now))
    return min(due, key=lambda it: it.at, default=None)


def _for_host(table: Table, presence: Presence) -> Iterator[NewHost | Upkeep]:
    if table.host_seen_at is None or presence.awake_since is None:
        return
    owner = table.player(table.owner) if table.owner != table.host else None
    owner = owner if owner and owner.id in presence.online else None
    if owner and not table.host_chosen:
        yield NewHost(presence.awake_since, owner)
        return
    if table.host in presence.online:
        yield Upkeep(table.host_seen_at + NOTE_HOST_EVERY)
        return
    heir = owner or next(player for player in table.players if player.id in presence.online)
    if table.host is None:
        # Sitting down would make a host too, but bots may hold every seat.
        yield NewHost(presence.awake_since, heir)
        return
    left_at = presence.left_at.get(table.host, 0.0)
    yield NewHost(max(table.host_seen_at, left_at) + SLEPT_AFTER, heir)
    if presence.attended_since is not None:
        yield NewHost(max(left_at, presence.attended_since) + NEW_HOST_AFTER, heir)
    elif table.phase != "playing" or table.paused or _owner_plays_alone(table):
        # Not in a running match: a locked phone must not put its hand at a watcher's disposal.
        yield NewHost(max(left_at, presence.awake_since) + NEW_HOST_AFTER, heir)


def _owner_plays_alone(table: Table) -> bool:
    """No host can take that hand, and the watcher may be the owner with a cleared browser."""
    return all(player.bot or player.id == table.owner for player in table.seats)


def _final_from(table: Table, mover: int, pace: float) -> float:
    assert table.match is not None
    turns, rules = table.match.turns, table.rules
    seats = rules.makes_final(table.match.state, mover) if isinstance(rules, TakesBack) else ()
    made = [it.made_at for seat in seats if (it := turns[seat].revocable)]
    return max(made) + TIME_TO_TAKE_BACK * pace / table.settings.tempo_factor if made else 0.0


def _bot_moves(table: Table, presence: Presence, pace: float) -> Iterator[BotMove]:
    if table.match is None or table.paused:
        return
    for seat, (player, turn) in enumerate(zip(table.seats, table.match.turns, strict=True)):
        if turn.since is None:
            continue
        ready = table.match.shown_to(seat) + THINKING[(turn.moves + seat) % len(THINKING)] * pace
        if player.bot or turn.late or player.id in presence.gone_since:
            ready = max(ready, _final_from(table, seat, pace))
        if player.bot:
            yield BotMove(ready, seat, "player")
        if (gone := stand_in_from(table, player, presence)) is not None:
            yield BotMove(max(ready, gone), seat, "stand_in")
        if turn.late and presence.attended_since is not None:
            yield BotMove(max(ready, presence.attended_since + pace), seat, "clock")
        if (runs_out := deadline(table, seat, presence)) is not None:
            yield BotMove(runs_out, seat, "clock")
