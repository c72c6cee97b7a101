"""The one filter out: everything that a client is told about a table is built here. Pure."""

from collections.abc import Sequence

from tischle.games.base import places
from tischle.model import Model
from tischle.table import play, timing
from tischle.table.document import Player, Table, Turn
from tischle.table.presence import Presence
from tischle.table.wire import TABLE_EVENTS, PersonView, Result, SeatView, State, TableView


def _seat(table: Table, seat: int, presence: Presence, now: float) -> SeatView:
    player = table.seats[seat]
    turn = Turn() if table.match is None else table.match.turns[seat]
    stand_in_from = timing.stand_in_from(player, presence)
    gone = table.phase == "playing" and stand_in_from is not None and stand_in_from <= now
    return SeatView(
        id=player.id,
        name=player.name,
        seal=player.seal,
        online=player.bot or player.id in presence.online,
        bot=player.bot,
        rank=table.rank_of(player) if player.bot else None,
        stand_in=gone or turn.late,
        stand_in_moves=turn.stand_in_moves,
        awaited=turn.since is not None,
        deadline=timing.deadline(table, seat, presence),
    )


def result(table: Table) -> Result | None:
    if table.match is None or table.phase != "finished":
        return None
    totals = list(table.rules.totals(table.match.state))
    return Result(totals=totals, places=places(totals), cut_short=table.match.cut_short)


def table_view(table: Table, presence: Presence, now: float) -> TableView:
    """What anyone with the code may know."""
    return TableView(
        code=table.code,
        game=table.game,
        phase=table.phase,
        settings=table.settings,
        host=table.seat_of(table.host),
        seats=[_seat(table, seat, presence, now) for seat in range(len(table.seats))],
        watchers=[
            PersonView(id=p.id, name=p.name, seal=p.seal, online=p.id in presence.online)
            for p in table.watchers
        ],
        min_seats=table.rules.min_seats,
        max_seats=table.rules.max_seats,
        match_id=table.match_id,
        result=result(table),
    )


def state_for(
    player: Player | None, table: Table, public: TableView, events: Sequence[Model], now: float
) -> State:
    """The `state` message for one player, or for a watcher without a token."""
    seat = table.seat_of(player.id) if player else None
    game = table.rules
    shown = (e if isinstance(e, TABLE_EVENTS) else game.show(e, seat) for e in events)
    return State(
        seq=table.seq,
        now=now,
        table=public,
        you=seat,
        me=player.id if player else None,
        turn=play.turn_token(table, seat),
        match=table.match and game.view(table.match.state, seat),
        events=[event for event in shown if event is not None],
    )
