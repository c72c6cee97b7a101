"""The one filter out: everything that a client is told about a table is built here. Pure."""

from collections.abc import Sequence

from tischle.games.base import places
from tischle.model import Model
from tischle.table.model.document import Table, Turn
from tischle.table.model.events import TABLE_EVENTS, Thrown
from tischle.table.model.presence import Attendance, Presence
from tischle.table.model.views import Result, SeatView, State, TableView, WatcherView
from tischle.table.rules import estimate, lineup, match, proposal, time_limit, timers


def _seat(
    table: Table, seat: int, presence: Presence, absent: frozenset[str], now: float
) -> SeatView:
    player, match = table.seats[seat], table.match
    player_id, bot = player.id, player.bot
    turn = Turn() if match is None else match.turns[seat]
    stand_in_from = timers.stand_in_from(table, player, presence)
    gone = stand_in_from is not None and stand_in_from <= now and table.phase == "playing"
    return SeatView(
        id=player_id,
        name=player.name,
        seal=player.seal,
        online=bot or player_id in presence.online,
        absent=player_id in absent,
        plays_next=not player.changes_place and not player.left,
        bot=bot,
        rank=table.rank_of(player) if bot else None,
        stand_in=gone or turn.late,
        stand_in_moves=turn.stand_in_moves,
        latecomer=match is not None and seat in match.latecomers,
        awaited=turn.since is not None,
        deadline=timers.deadline(table, seat, presence),
    )


def result(table: Table) -> Result | None:
    if table.match is None or table.phase != "finished":
        return None
    totals = list(table.rules.totals(table.match.state))
    cut_short, (played, rounds) = table.match.cut_short, table.rules.rounds(table.match.state)
    shortened = not cut_short and played < rounds
    return Result(totals=totals, places=places(totals), cut_short=cut_short, shortened=shortened)


def table_view(table: Table, presence: Presence, now: float) -> TableView:
    """What anyone with the code may know."""
    absent, phase = presence.absent(table, now), table.phase
    here = Attendance(presence.online, absent)
    return TableView(
        code=table.code,
        game=table.game,
        phase=phase,
        settings=table.settings,
        host=table.seat_of(table.host),
        host_id=table.host,
        seats=[_seat(table, seat, presence, absent, now) for seat in range(len(table.seats))],
        watchers=[
            WatcherView(
                id=p.id,
                name=p.name,
                seal=p.seal,
                online=p.id in presence.online,
                absent=p.id in absent,
                plays_next=p.changes_place,
                asks_for=p.asks_for,
            )
            for p in table.watchers
        ],
        min_seats=table.min_seats,
        max_seats=table.max_seats,
        match_id=table.match_id,
        result=result(table),
        paused=table.paused,
        last_round=table.match.last_round if table.match else None,
        tempo_factor=table.settings.tempo_factor,
        estimate=None if table.match else estimate.estimate(table, absent),
        season=table.season,
        finished_matches=table.finished_matches,
        ends_at=time_limit.ends_at(table, presence.attended_since),
        proposal=None if phase == "playing" else proposal.propose(table, here),
        next_seats=None if phase == "playing" else lineup.next_seats(table, here),
    )


class States:
    """The `state` messages of one change. Those who may know the same share one view."""

    def __init__(
        self, table: Table, public: TableView, events: Sequence[Model], now: float
    ) -> None:
        self._table = table
        self._public = public
        self._events = events
        self._now = now
        self._views: dict[int | None, Model] = {}

    def of(self, token_hash: str | None) -> State:
        """For one player, or for a watcher without a token."""
        table = self._table
        player = table.holder_of(token_hash)
        seat = table.seat_of(player.id) if player else None
        shown = (self._show(event, seat) for event in self._events)
        return State(
            seq=table.seq,
            now=self._now,
            table=self._public,
            you=seat,
            me=player.id if player else None,
            token_lost=None if player else table.why_lost(token_hash),
            turn=match.turn_token(table, seat),
            match=self._view(seat),
            events=[event for event in shown if event is not None],
        )

    def _view(self, seat: int | None) -> Model | None:
        game, match = self._table.rules, self._table.match
        if match is None:
            return None
        viewer = seat if game.has_secrets(match.state) else None
        if viewer not in self._views:
            self._views[viewer] = game.view(match.state, viewer)
        return self._views[viewer]

    def _show(self, event: Model, seat: int | None) -> Model | None:
        game, match = self._table.rules, self._table.match
        # By exact type: pydantic makes each `isinstance` that fails a call into Python.
        if type(event) is Thrown:
            return event if match and game.sees_toss(match.state, event.seat, seat) else None
        return event if type(event) in TABLE_EVENTS else game.show(event, seat)


def state_for(
    token_hash: str | None, table: Table, public: TableView, events: Sequence[Model], now: float
) -> State:
    return States(table, public, events, now).of(token_hash)
