"""The one filter out: everything that a client is told about a table is built here. Pure."""

from collections.abc import Sequence
from functools import cached_property

from tischle.games.base import Event, Fields, places, seen_by
from tischle.model import Model
from tischle.table.model.document import Knock, Table, Turn
from tischle.table.model.presence import Attendance, Presence
from tischle.table.model.views import (
    Claimant,
    Knocker,
    Result,
    SeatView,
    State,
    TableView,
    WatcherView,
)
from tischle.table.rules import access, credit, estimate, lineup, proposal, time_limit, timers
from tischle.table.rules.match import can_take_back, turn_token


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
        played=player.played,
        bot=bot,
        rank=table.rank_of(player) if bot else None,
        stand_in=gone or turn.late,
        stand_in_moves=turn.stand_in_moves,
        latecomer=match is not None and seat in match.latecomers,
        awaited=turn.since is not None,
        deadline=timers.deadline(table, seat, presence),
        look=player.look,
    )


def result(table: Table) -> Result | None:
    if table.match is None or table.phase != "finished":
        return None
    totals = list(table.rules.totals(table.match.state))
    cut_short, (played, rounds) = table.match.cut_short, table.rules.rounds(table.match.state)
    shortened = not cut_short and played < rounds
    scored = Result(totals=totals, places=places(totals), cut_short=cut_short, shortened=shortened)
    return credit.credited(scored, credit.move_counts(table))


def _knocker(it: Knock) -> Knocker:
    return Knocker(
        id=it.id, name=it.name, seal=it.seal, since=it.at, removed=it.removed, screen=it.screen
    )


def table_view(table: Table, presence: Presence, now: float) -> TableView:
    """What anyone inside the door may know."""
    absent, phase = presence.absent(table, now), table.phase
    here = Attendance(presence.online, absent)
    return TableView(
        code=table.code,
        game=table.game,
        phase=phase,
        settings=table.settings,
        host=table.seat_of(table.host),
        host_id=table.host,
        owner_id=table.owner,
        seats=[_seat(table, seat, presence, absent, now) for seat in range(len(table.seats))],
        watchers=[
            WatcherView(
                id=p.id,
                name=p.name,
                seal=p.seal,
                online=p.id in presence.online,
                absent=p.id in absent,
                plays_next=p.changes_place,
                played=p.played,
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
        season_matches=table.finished_matches - table.before_season,
        ends_at=time_limit.ends_at(table, presence.attended_since),
        proposal=None if phase == "playing" else proposal.propose(table, here),
        next_seats=None if phase == "playing" else lineup.next_seats(table, here),
        lineup=None if phase == "playing" else lineup.of_those_online(table, here),
        door=table.door,
        is_new=access.is_new(table, now),
        knocking=[_knocker(k) for k in table.knocks if not k.claims],
        claiming=[
            Claimant(**dict(_knocker(k)), player=k.claims, device=k.device.label)
            for k in table.knocks
            if k.claims
        ],
        revision=table.revision,
        name=table.name,
        language=table.language,
    )


def _from_outside(table: Table) -> TableView:
    """That of an empty table with this code, game and door."""
    settings = table.described.settings_type()
    empty = Table(id="", code=table.code, created_with="", game=table.game, settings=settings)
    return table_view(empty.but(door=table.door), Presence(), 0.0).but(is_new=False)


class States:
    """The `state` messages of one change, as models or dumped. What they share is made once."""

    def __init__(
        self,
        table: Table,
        public: TableView,
        events: Sequence[Event],
        now: float,
    ) -> None:
        self.table = table
        self._game = table.rules
        self._public = public
        self._events = events
        self.now = now
        self._holders = {
            token: (player.id, place if place < len(table.seats) else None)
            for place, player in enumerate(table.players)
            for token in player.tokens
        }
        self._watchers_view: Model | None = None
        # By identity. Each model is kept with its dump, so that no other can take its id.
        self._dumps: dict[int, tuple[Model, Fields]] = {}

    def of(self, token_hash: str | None) -> State:
        """For one player, or for a watcher without a token."""
        fields = self._own(token_hash)
        if fields["outside"]:
            return State(**fields, table=self._blank, match=None, events=[])
        view, own = self._view(fields["you"])
        view = type(view).model_validate(self._dump(view) | own) if view and own else view
        return State(**fields, table=self._public, match=view, events=self._shown(fields["you"]))

    def dumped(self, token_hash: str | None) -> Fields:
        """What `of(token_hash).model_dump()` gives. Its parts are shared: never change them."""
        fields = self._own(token_hash)
        if fields["outside"]:
            return fields | {"match": None, "events": [], "table": self._dump(self._blank)}
        view, own = self._view(fields["you"])
        fields["match"] = view and self._dump(view)
        if view and own:
            fields["match"] = fields["match"] | own
        fields["events"] = self.dumped_events(fields["you"])
        fields["table"] = self._dump(self._public)
        return fields

    def dumped_events(self, seat: int | None) -> list[Fields]:
        """For someone who has been let in."""
        return [self._dump(event) for event in self._shown(seat)]

    def _own(self, token_hash: str | None) -> Fields:
        table = self.table
        me, seat = self._holders.get(token_hash or "", (None, None))
        knock = None if me else table.knock_of(token_hash)
        return {
            "type": "state",
            "seq": table.seq,
            "now": self.now,
            "you": seat,
            "me": me,
            "token_lost": None if me or not token_hash else table.why_lost(token_hash),
            "outside": None if me else access.outside(table, token_hash, self.now),
            "knock_seal": knock and knock.seal.model_dump(),
            "turn": turn_token(table, seat),
            "can_take_back": can_take_back(table, seat),
        }

    @cached_property
    def _blank(self) -> TableView:
        return _from_outside(self.table)

    def _watched(self) -> Model:
        if self._watchers_view is None:
            assert self.table.match is not None
            self._watchers_view = self._game.view(self.table.match.state)
        return self._watchers_view

    def _view(self, seat: int | None) -> tuple[Model | None, Fields | None]:
        """The watcher's view, and the fields in which the seat's differs."""
        game, match = self._game, self.table.match
        if match is None:
            return None, None
        return self._watched(), None if seat is None else game.own_view(match.state, seat)

    def _shown(self, seat: int | None) -> list[Model]:
        return seen_by(seat, self._events)

    def _dump(self, model: Model) -> Fields:
        if (known := self._dumps.get(id(model))) is None:
            known = self._dumps[id(model)] = model, model.model_dump()
        return known[1]


def state_for(
    token_hash: str | None, table: Table, public: TableView, events: Sequence[Event], now: float
) -> State:
    return States(table, public, events, now).of(token_hash)
