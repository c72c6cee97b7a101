"""What a table does by itself, and when: bots, stand-ins, clocks, a new host. Pure.

Stand-ins and clocks exist so that players don't wait for each other. They therefore rest while no
seated person is online: a big screen left on must not have bots play out everyone's game.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from tischle.table.document import Player, Table
from tischle.table.play import Mover
from tischle.table.presence import Presence

STAND_IN_AFTER = 12.0
NEW_HOST_AFTER = 15.0
# A bot's thinking times, taken in turn so that it doesn't tick like a metronome.
THINKING = (0.7, 0.5, 0.95, 0.6, 0.8, 0.45, 1.05)


@dataclass(frozen=True, slots=True)
class BotMove:
    at: float
    seat: int
    mover: Mover


@dataclass(frozen=True, slots=True)
class NewHost:
    at: float
    heir: Player


def deadline(table: Table, seat: int, presence: Presence) -> float | None:
    """When a person's move clock runs out. After the table has slept it starts afresh."""
    if table.match is None or table.settings.clock is None or table.seats[seat].bot:
        return None
    turn = table.match.turns[seat]
    if turn.since is None or turn.late or presence.attended_since is None:
        return None
    return max(turn.since, presence.attended_since) + table.settings.clock


def stand_in_from(player: Player, presence: Presence) -> float | None:
    gone_since = presence.gone_since.get(player.id)
    return None if gone_since is None else gone_since + STAND_IN_AFTER


def next_due(table: Table, presence: Presence, pace: float) -> BotMove | NewHost | None:
    due: list[BotMove | NewHost] = list(_bot_moves(table, presence, pace))
    if table.host is not None and table.host in presence.gone_since:
        heir = next(player for player in table.seats if player.id in presence.online)
        due.append(NewHost(presence.gone_since[table.host] + NEW_HOST_AFTER, heir))
    return min(due, key=lambda it: it.at, default=None)


def _bot_moves(table: Table, presence: Presence, pace: float) -> Iterator[BotMove]:
    if table.match is None:
        return
    for seat, (player, turn) in enumerate(zip(table.seats, table.match.turns, strict=True)):
        if turn.since is None:
            continue
        ready = table.match.shown_at + THINKING[(turn.moves + seat) % len(THINKING)] * pace
        if player.bot:
            yield BotMove(ready, seat, "player")
        if (gone := stand_in_from(player, presence)) is not None:
            yield BotMove(max(ready, gone), seat, "stand_in")
        if turn.late and presence.attended_since is not None:
            yield BotMove(max(ready, presence.attended_since + pace), seat, "clock")
        if (runs_out := deadline(table, seat, presence)) is not None:
            yield BotMove(runs_out, seat, "clock")
