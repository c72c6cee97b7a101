"""A table's past: each move's notes, and each finished match. Pure."""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import accumulate
from typing import Any

from pydantic import Field, SerializeAsAny, TypeAdapter, field_validator
from pydantic_core import to_json

from tischle.games.base import AnyRules, Game, Measure, Noted, Rank, Settings
from tischle.games.registry import GAMES
from tischle.games.stored import upgraded, version_of
from tischle.model import Model
from tischle.refusal import RefusedError
from tischle.store.base import MatchRow, NoteRow
from tischle.table.model import names, refusals
from tischle.table.model.match import Match, Step, Turn, rank_of
from tischle.table.model.people import Bot, Member, Seat, merged_into
from tischle.table.model.presence import Presence
from tischle.table.model.seal import BLANK, Seal
from tischle.table.model.table import VERSION, ClosedDay, Table
from tischle.table.model.views import Result, State
from tischle.table.rules import results, views
from tischle.table.storage import rows

# Each note has its own, as a match can outlast an upgrade. No model has fields of these names.
NOTE_VERSION, NOTE_GAME_VERSION = "_version", "_game_version"
# Ends the id of a seat whose player, as a merge has shown, had another in the same match.
SECOND_SEAT = "+"


class PastSeat(Model):
    id: str
    name: str = names.FORGOTTEN
    """Stored only for a bot, as is the seal. `load_outline` fills in those of members."""
    seal: Seal = BLANK
    rank: Rank | None
    """None for a person, also for one who left during the match."""
    left: bool
    stand_in_moves: int
    own_moves: int | None = None
    """None in rows from versions 0.1 and 0.2, whose results name nobody as absent or stood in."""
    took_over: bool = False
    """A bot began the match in this seat."""


class Outline(Model):
    """A finished match as a season reads it, without the game's state."""

    seats: list[PastSeat]
    result: Result
    measure: Measure | None = None
    """None in rows from before there were seasons."""
    day: str | None = None
    """Set if it is a day of today's game. Such a row has no state, since each seat had its own."""
    courses: list[list[int]] = Field(default_factory=list)
    """For a day: each seat's total after each round."""

    @field_validator("result", mode="before")
    @classmethod
    def _from_before_shortened_matches(cls, result: object) -> object:
        return {"shortened": False} | result if isinstance(result, dict) else result


class PastMatch(Outline):
    version: int = VERSION
    game_version: int = 1
    mode: str
    settings: SerializeAsAny[Settings]
    state: SerializeAsAny[Model]


def note_rows(step: Step) -> list[NoteRow]:
    game = GAMES[step.match.game]
    return [NoteRow(step.match.id, it.stand_in, _dump_note(game, it.note)) for it in step.notes]


def match_row(match: Match, season: int, now: float) -> MatchRow:
    seats = [
        PastSeat(
            id=seat.id,
            rank=rank_of(seat, match.settings) if seat.bot else None,
            left=seat.left,
            stand_in_moves=turn.stand_in_moves,
            own_moves=turn.own_moves,
            took_over=number in match.latecomers,
            **(seat.bot.model_dump(include={"name", "seal"}) if seat.bot else {}),
        )
        for number, (seat, turn) in enumerate(zip(match.seats, match.turns, strict=True))
    ]
    past = PastMatch(
        game_version=match.game_version,
        mode=match.mode,
        settings=match.settings,
        seats=seats,
        result=results.of(match),
        measure=match.rules.measure(match.state),
        state=match.state,
    )
    people = {at: {"name", "seal"} for at, seat in enumerate(match.seats) if not seat.bot}
    document = to_json(past, exclude={"seats": people})
    return MatchRow(match.id, match.game, match.started_at, now, document, season)


def day_row(closed: ClosedDay, season: int) -> MatchRow | None:
    """None if the day does not count."""
    result, attempts = closed.result, closed.placed
    if result.match_id is None:
        return None
    measures = [it.rules.measure(it.state) for it in attempts]
    rounds = [it.attempt.rounds if it.attempt else [] for it in attempts]
    past = Outline(
        # Like someone who left, whoever did not finish has a place but no average or best.
        seats=[
            PastSeat(id=it.id, rank=None, left=not it.finished, stand_in_moves=0, own_moves=moves)
            for it, attempt in zip(result.players, attempts, strict=True)
            for moves in [attempt.turns[0].own_moves]
        ],
        result=Result(
            totals=[it.total for it in result.players],
            places=[it.place for it in result.players],
            cut_short=False,
            shortened=False,
        ),
        measure=Measure(
            units=max(it.units for it in measures), bests=[it.bests[0] for it in measures]
        ),
        day=result.day,
        courses=[list(accumulate(it.points for it in played)) for played in rounds],
    )
    fields = past.model_dump(mode="json", exclude={"seats": {"__all__": {"name", "seal"}}})
    document = to_json(fields | {"version": VERSION})
    began = min(it.started_at for it in attempts)
    return MatchRow(result.match_id, result.game, began, closed.closes_at, document, season)


class _Versioned(Model):
    version: int = 1
    game_version: int = 1


def _refuse_newer(game: str, version: int, game_version: int) -> None:
    if version > VERSION or game not in GAMES or game_version > version_of(GAMES[game]):
        raise RefusedError(refusals.TABLE_NEWER)


def _check_version(row: MatchRow) -> None:
    """Refuses a match that a newer version has stored, whatever shape the rest of it has."""
    stored = _Versioned.model_validate_json(row.document)
    _refuse_newer(row.game, stored.version, stored.game_version)


def load_outline(row: MatchRow, members: Mapping[str, Member]) -> Outline:
    _check_version(row)
    past = Outline.model_validate_json(row.document)
    return past.but(seats=_as_today(past.seats, members))


def _as_today(seats: list[PastSeat], members: Mapping[str, Member]) -> list[PastSeat]:
    """With each person's present id, name and seal.

    If a merge has given someone two seats, the one of the id that stayed is the first.
    """
    chains = {
        at: merged_into(members, who)
        for at, seat in enumerate(seats)
        if seat.rank is None and (who := seat.id.rstrip(SECOND_SEAT)) in members
    }
    seats, taken = list(seats), set[str]()
    for at in sorted(chains, key=lambda at: (seats[at].id.count(SECOND_SEAT), len(chains[at]))):
        member = chains[at][-1]
        own_id = member.id
        while own_id in taken:
            own_id += SECOND_SEAT
        taken.add(own_id)
        seats[at] = seats[at].but(id=own_id, name=member.name, seal=member.seal)
    return seats


def measure_of(row: MatchRow) -> Measure:
    past = load_match(row)
    return GAMES[row.game].modes[past.mode].measure(past.state)


def _in_doubt(seat: PastSeat) -> bool:
    helped = bool(seat.stand_in_moves or seat.left or seat.took_over)
    return helped and seat.own_moves is None and seat.rank is None


def needs_recount(past: Outline) -> bool:
    """Whether only its notes can tell who made their own moves."""
    return any(map(_in_doubt, past.seats))


def recounted(row: MatchRow, notes: Sequence[NoteRow]) -> Result:
    """With who really played a match from version 0.1 or 0.2, as far as its notes tell."""
    past, played, reviews = load_match(row), for_review(row, notes), GAMES[row.game].reviews
    counts = [
        reviews.count_moves(*played, at, seat.stand_in_moves) if _in_doubt(seat) else None
        for at, seat in enumerate(past.seats)
    ]
    return results.credited(past.result, counts)


def as_watched(row: MatchRow, table: Table, result: Result | None) -> State:
    """One of the table's past matches as it ended, through the filter that a watcher has."""
    outline = load_outline(row, table.members)
    members = {
        it.id: Member(id=it.id, name=it.name, seal=it.seal, played=True) for it in outline.seats
    }
    if outline.day:
        # It has people and places but no match, since each of them played their own.
        then = views.emptied(table, row.game).but(lobby_seats=[Seat(id=who) for who in members])
    else:
        then = _at_a_match(row, table, outline.seats)
    then = then.but(members=members, season=row.season)
    public = views.table_view(then, Presence(frozenset(members)), row.ended_at)
    if outline.day:
        public = public.but(estimate=None, proposal=None, lineup=None, next_seats=None)
    result = results.with_rivals(result or outline.result, sum(not it.rank for it in outline.seats))
    return State(
        **views.own_fields(then, None, row.ended_at) | {"outside": None},
        table=public.but(phase="finished", match_id=row.id, result=result, today=None),
        match=then.match and then.match.rules.view(then.match.state),
        events=[],
    )


def _at_a_match(row: MatchRow, table: Table, seats: Sequence[PastSeat]) -> Table:
    past = load_match(row)
    match = Match(
        **{name: getattr(past, name) for name in ("game_version", "mode", "settings", "state")},
        id=row.id,
        number=0,
        game=row.game,
        seats=[
            Seat(id=it.id, bot=Bot(name=it.name, seal=it.seal, rank=it.rank) if it.rank else None)
            for it in seats
        ],
        turns=[Turn(stand_in_moves=seat.stand_in_moves) for seat in seats],
        started_at=row.started_at,
        shown_at=row.ended_at,
        finished=True,
        latecomers=[at for at, seat in enumerate(seats) if seat.took_over],
    )
    table = table.but(game=row.game, settings=match.settings, watchers=[], knocks=[], host=None)
    # Without today's attempts, whose members may not have sat in this match.
    return table.but(matches={row.id: match}, match_id=row.id)


def load_match(row: MatchRow) -> PastMatch:
    _check_version(row)
    fields = json.loads(row.document)
    return PastMatch.model_validate(fields | rows.game_fields(GAMES[row.game], fields))


def for_review(row: MatchRow, notes: Sequence[NoteRow]) -> tuple[AnyRules, Model, list[Noted[Any]]]:
    """What the methods of a game's `Reviews` take."""
    past = load_match(row)
    return GAMES[row.game].modes[past.mode], past.state, load_notes(row.game, notes)


def load_notes(game: str, notes: Sequence[NoteRow]) -> list[Noted[Any]]:
    return [Noted(_load_note(game, row.note), row.stand_in) for row in notes]


def _dump_note(game: Game, note: Model) -> bytes:
    versions = {NOTE_VERSION: VERSION, NOTE_GAME_VERSION: version_of(game)}
    return to_json(note.model_dump(mode="json") | versions)


def _load_note(game: str, stored: bytes) -> Any:
    fields = dict(json.loads(stored))
    version = fields.pop(NOTE_GAME_VERSION, 1)
    _refuse_newer(game, fields.pop(NOTE_VERSION, 1), version)
    fields = upgraded(GAMES[game], "note", fields, version)
    return _notes_of(game).validate_json(to_json(fields))


@cache
def _notes_of(game: str) -> TypeAdapter[Any]:
    note_type: Any = GAMES[game].note_type
    return TypeAdapter(note_type)
