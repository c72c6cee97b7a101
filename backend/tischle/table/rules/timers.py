"""What a table does by itself, and when: bots, stand-ins, clocks, a new host. Pure.

Stand-ins and clocks exist so that players don't wait for each other. They therefore rest while no
seated person is online: a big screen left on must not have bots play out everyone's game.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeAlias

from tischle.games.base import TakesBack
from tischle.table.model.match import Match, rank_of
from tischle.table.model.presence import Presence
from tischle.table.model.table import Table
from tischle.table.rules import door, lineup, time_limit
from tischle.table.rules.estimate import THINKING
from tischle.table.rules.play import Mover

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
    heir: str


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


def deadline(match: Match, seat: int, presence: Presence) -> float | None:
    """When a person's move clock or share of the time runs out. After a sleep both start afresh."""
    attended, clock = presence.attended_since, match.settings.clock
    if attended is None or match.paused:
        return None
    turn = match.turns[seat]
    if turn.since is None or turn.late or not match.seats[seat].is_person:
        return None
    limits = [] if clock is None else [max(turn.since, attended) + clock]
    if turn.allowance is not None:
        limits.append(max(turn.began, attended, match.resumed_at) + turn.allowance)
    return min(limits, default=None)


def stand_in_from(match: Match, seat: int, presence: Presence) -> float | None:
    gone_since = presence.gone_since.get(match.seats[seat].id)
    if gone_since is None or match.paused:
        return None
    return max(gone_since, match.resumed_at) + STAND_IN_AFTER


def may_need_master(table: Table) -> bool:
    """Whether a bot, a stand-in or a hint may ask for the master's move."""
    ranks = (rank_of(seat, table.settings) for seat in table.seats)
    return table.phase != "finished" and (table.settings.hints or "master" in ranks)


def next_due(table: Table, presence: Presence, pace: float, now: float) -> Due | None:
    """`pace` is the server's, without the table's tempo."""
    due: list[Due] = [*_for_host(table, presence)]
    if (match := table.match) and not match.paused:
        due += _bot_moves(match, presence, pace)
        if (ends_at := time_limit.ends_at(match, presence.attended_since)) is not None:
            due.append(OutOfTime(ends_at))
    if table.knocks:
        due.append(Upkeep(table.knocks[0].at + door.KNOCK_WAITS))
    if table.match is None and lineup.with_arrivals(table, presence.here(table, now)) is not table:
        due.append(Upkeep(now))
    return min(due, key=lambda it: it.at, default=None)


def next_in_attempt(match: Match, pace: float) -> BotMove | None:
    """An attempt has masters, but no clock and no stand-in."""
    return min(_bot_moves(match, Presence(), pace), key=lambda it: it.at, default=None)


def _for_host(table: Table, presence: Presence) -> Iterator[NewHost | Upkeep]:
    if table.host_seen_at is None or presence.awake_since is None:
        return
    owner = table.owner if table.owner != table.host and table.owner in presence.online else None
    if owner and not table.host_chosen:
        yield NewHost(presence.awake_since, owner)
        return
    if table.host in presence.online:
        yield Upkeep(table.host_seen_at + NOTE_HOST_EVERY)
        return
    heir = owner or next(who for who in table.people if who in presence.online)
    if table.host is None:
        # Sitting down would make a host too, but bots may hold every seat.
        yield NewHost(presence.awake_since, heir)
        return
    left_at = presence.left_at.get(table.host, 0.0)
    yield NewHost(max(table.host_seen_at, left_at) + SLEPT_AFTER, heir)
    if presence.attended_since is not None:
        yield NewHost(max(left_at, presence.attended_since) + NEW_HOST_AFTER, heir)
    elif (
        table.match is None
        or table.match.finished
        or table.match.paused
        or _owner_plays_alone(table)
    ):
        # Not in a running match: a locked phone must not put its hand at a watcher's disposal.
        yield NewHost(max(left_at, presence.awake_since) + NEW_HOST_AFTER, heir)


def _owner_plays_alone(table: Table) -> bool:
    """No host can take that hand, and the watcher may be the owner with a cleared browser."""
    return all(not seat.is_person or seat.id == table.owner for seat in table.seats)


def _final_from(match: Match, mover: int, pace: float) -> float:
    if not isinstance(rules := match.rules, TakesBack):
        return 0.0
    seats = rules.makes_final(match.state, mover)
    made = [it.made_at for seat in seats if (it := match.turns[seat].revocable)]
    return max(made) + TIME_TO_TAKE_BACK * pace if made else 0.0


def _bot_moves(match: Match, presence: Presence, pace: float) -> Iterator[BotMove]:
    tempo = pace * match.settings.tempo_factor
    for seat, turn in enumerate(match.turns):
        if turn.since is None:
            continue
        is_bot, gone = not match.seats[seat].is_person, stand_in_from(match, seat, presence)
        if is_bot or turn.late or gone is not None:
            thinking = THINKING[(turn.moves + seat) % len(THINKING)] * tempo
            ready = max(match.shown_to(seat) + thinking, _final_from(match, seat, pace))
            if is_bot:
                yield BotMove(ready, seat, "player")
            if gone is not None:
                yield BotMove(max(ready, gone), seat, "stand_in")
            if turn.late and presence.attended_since is not None:
                yield BotMove(max(ready, presence.attended_since + tempo), seat, "clock")
        if (runs_out := deadline(match, seat, presence)) is not None:
            yield BotMove(runs_out, seat, "clock")
