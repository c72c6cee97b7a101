"""The one filter out: everything that a client is told about a table is built here. Pure."""

from tischle.games.base import Fields
from tischle.games.registry import GAMES
from tischle.table.model.match import Match, rank_of
from tischle.table.model.people import Knock, Member, Watcher
from tischle.table.model.presence import Attendance, Presence
from tischle.table.model.table import Table
from tischle.table.model.views import Claimant, Knocker, SeatView, TableView, WatcherView
from tischle.table.rules import (
    access,
    estimate,
    fitting,
    lineup,
    play,
    results,
    time_limit,
    timers,
    today,
)

_IN_THE_LOBBY: Fields = {"stand_in": False, "stand_in_moves": 0, "awaited": False, "deadline": None}


def table_view(table: Table, presence: Presence, now: float) -> TableView:
    """What anyone inside the door may know."""
    here, match, between = presence.here(table, now), table.match, table.phase != "playing"
    return TableView(
        code=table.code,
        game=table.game,
        phase=table.phase,
        settings=table.settings,
        chosen=table.chosen.get(table.game, []),
        host=table.seat_of(table.host),
        host_id=table.host,
        owner_id=table.owner,
        seats=[_seat(table, seat, presence, here, now) for seat in range(len(table.seats))],
        watchers=[_watcher(table.members[it.id], it, here) for it in table.watchers],
        min_seats=table.rules.min_seats,
        max_seats=table.rules.max_seats,
        match_id=table.match_id,
        result=results.of(match) if match and match.finished else None,
        paused=match is not None and match.paused,
        last_round=match.last_round if match else None,
        tempo_factor=table.settings.tempo_factor,
        estimate=None if match else estimate.estimate(table, here.absent),
        season=table.season,
        finished_matches=table.finished_matches,
        season_matches=table.finished_matches - table.before_season,
        ends_at=time_limit.ends_at(match, presence.attended_since) if match else None,
        proposal=fitting.proposal(table, here) if between else None,
        next_seats=lineup.next_seats(table, here) if between else None,
        lineup=fitting.preview(table, here) if between else None,
        door=table.door,
        is_new=access.is_new(table, now),
        knocking=[_knocker(knock) for knock in table.knocks if not knock.claims],
        claiming=[
            Claimant(
                **dict(_knocker(it)), player=it.claims, device=table.devices[it.token_hash].label
            )
            for it in table.knocks
            if it.claims
        ],
        revision=table.revision,
        name=table.name,
        time_zone=table.zone,
        time_zone_known=table.time_zone is not None,
        today=today.public_view(table, now),
        monthly_seasons=table.monthly_seasons,
        season_ends_on=table.season_ends_on,
        language=table.language,
    )


def after_moves(dumped: Fields, match: Match, presence: Presence, now: float) -> Fields:
    """What may differ in the dumped view after moves that did not end the match: its clocks."""
    seats = list(dumped["seats"])
    for number, seat in enumerate(seats):
        if not (turn := _turn(match, number, presence, now)).items() <= seat.items():
            seats[number] = seat | turn
    return {"seats": seats, "ends_at": time_limit.ends_at(match, presence.attended_since)}


def emptied(table: Table, game: str) -> Table:
    """A table of this game with the same code and door, and nothing else."""
    usual = GAMES[game].settings_type()
    return Table(
        id="", code=table.code, created_with="", game=game, settings=usual, door=table.door
    )


def from_outside(table: Table) -> TableView:
    return table_view(emptied(table, table.game), Presence(), 0.0).but(today=None)


def own_fields(table: Table, token_hash: str | None, now: float) -> Fields:
    """The fields of a `state` that depend on who gets it, but for the match's."""
    device, match = table.devices.get(token_hash or ""), table.match
    me = device.member if device else None
    seat, knock = table.seat_of(me), None if me else table.knock_of(token_hash)
    return {
        "seq": table.seq,
        "now": now,
        "you": seat,
        "me": me,
        "token_lost": device and device.lost,
        "outside": None if me else access.outside(table, token_hash, now),
        "knock_seal": knock and knock.seal.model_dump(),
        "turn": play.turn_token(match, seat) if match and seat is not None else None,
        "can_take_back": play.can_take_back(match, seat) if match and seat is not None else False,
    }


def _turn(match: Match, seat: int, presence: Presence, now: float) -> Fields:
    turn, stand_in_from = match.turns[seat], timers.stand_in_from(match, seat, presence)
    gone = stand_in_from is not None and stand_in_from <= now and not match.finished
    return {
        "stand_in": gone or turn.late,
        "stand_in_moves": turn.stand_in_moves,
        "awaited": turn.since is not None,
        "deadline": timers.deadline(match, seat, presence),
    }


def _seat(table: Table, number: int, presence: Presence, here: Attendance, now: float) -> SeatView:
    seat, match = table.seats[number], table.match
    player = table.player_at(seat)
    member = player if isinstance(player, Member) else None
    return SeatView(
        id=seat.id,
        name=player.name,
        seal=player.seal,
        online=not seat.is_person or seat.id in here.online,
        absent=seat.id in here.absent,
        plays_next=not seat.changes_place and not seat.left,
        played=member is not None and member.played,
        bot=not seat.is_person,
        rank=None if seat.is_person else rank_of(seat, table.settings),
        latecomer=match is not None and number in match.latecomers,
        look=member.look if member else None,
        **(_turn(match, number, presence, now) if match else _IN_THE_LOBBY),
    )


def _watcher(member: Member, watcher: Watcher, here: Attendance) -> WatcherView:
    return WatcherView(
        id=member.id,
        name=member.name,
        seal=member.seal,
        online=member.id in here.online,
        absent=member.id in here.absent,
        plays_next=watcher.changes_place,
        played=member.played,
        asks_for=watcher.asks_for,
    )


def _knocker(it: Knock) -> Knocker:
    return Knocker(
        id=it.id, name=it.name, seal=it.seal, since=it.at, removed=it.removed, screen=it.screen
    )
