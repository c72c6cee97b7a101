"""What is kept beside a table's document: each move's notes, and each finished match. Pure."""

import json
from collections.abc import Sequence
from functools import cache
from typing import Any

from pydantic import SerializeAsAny, TypeAdapter, field_validator
from pydantic_core import to_json

from tischle.games.base import Game, Measure, Noted, Rank, Settings
from tischle.games.registry import GAMES
from tischle.games.stored import upgraded, version_of
from tischle.model import Model
from tischle.refusal import RefusedError
from tischle.store.base import History, MatchRow, NoteRow
from tischle.table.model import refusals
from tischle.table.model.document import VERSION, Player, Table, TableMatch, Turn
from tischle.table.model.presence import Presence
from tischle.table.model.seal import Seal
from tischle.table.model.views import Result, State
from tischle.table.rules import credit, view_filter

# Each note has its own, as a match can outlast an upgrade. No model has fields of these names.
NOTE_VERSION, NOTE_GAME_VERSION = "_version", "_game_version"
# Ends the id of a seat whose player, as a merge has shown, had another in the same match.
SECOND_SEAT = "+"


class PastSeat(Model):
    id: str
    name: str
    seal: Seal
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

    @field_validator("result", mode="before")
    @classmethod
    def _from_before_shortened_matches(cls, result: object) -> object:
        return {"shortened": False} | result if isinstance(result, dict) else result


class PastMatch(Outline):
    version: int = VERSION
    game_version: int = 1
    settings: SerializeAsAny[Settings]
    state: SerializeAsAny[Model]


def added(before: Table, after: Table, notes: Sequence[Noted[Model]], now: float) -> History:
    """What one change adds."""
    if (match_id := after.match_id) is None:
        return History()
    rows = [NoteRow(match_id, n.stand_in, _dump_note(after.described, n.note)) for n in notes]
    ended = before.phase == "playing" and after.phase == "finished"
    return History(rows, _finished(after, match_id, now) if ended else None)


def _finished(table: Table, match_id: str, now: float) -> MatchRow:
    result = view_filter.result(table)
    assert table.match is not None
    assert result is not None
    seats = [
        PastSeat(
            id=player.id,
            name=player.name,
            seal=player.seal,
            rank=table.rank_of(player) if player.bot and not player.left else None,
            left=player.left,
            stand_in_moves=turn.stand_in_moves,
            own_moves=turn.own_moves,
            took_over=seat in table.match.latecomers,
        )
        for seat, (player, turn) in enumerate(zip(table.seats, table.match.turns, strict=True))
    ]
    state = table.match.state
    past = PastMatch(
        game_version=version_of(table.described),
        settings=table.settings,
        seats=seats,
        result=result,
        measure=table.rules.measure(state),
        state=state,
    )
    document = past.model_dump_json().encode()
    return MatchRow(match_id, table.game, table.started_at, now, document, table.season)


class _Versioned(Model):
    version: int = 1
    game_version: int = 1


def _refuse_newer(game: str, version: int, game_version: int) -> None:
    if version > VERSION or game not in GAMES or game_version > version_of(GAMES[game]):
        raise RefusedError(refusals.TABLE_NEWER)


def check_version(row: MatchRow) -> None:
    """Refuses a match that a newer version has stored, whatever shape the rest of it has."""
    stored = _Versioned.model_validate_json(row.document)
    _refuse_newer(row.game, stored.version, stored.game_version)


def load_outline(row: MatchRow) -> Outline:
    check_version(row)
    return Outline.model_validate_json(row.document)


def measure_of(row: MatchRow) -> Measure:
    past = load_match(row)
    return GAMES[row.game].rules_for(past.settings).measure(past.state)


def _in_doubt(seat: PastSeat) -> bool:
    helped = bool(seat.stand_in_moves or seat.left or seat.took_over)
    return helped and seat.own_moves is None and seat.rank is None


def needs_recount(past: Outline) -> bool:
    """Whether only its notes can tell who made their own moves."""
    return any(map(_in_doubt, past.seats))


def recounted(row: MatchRow, notes: Sequence[NoteRow]) -> Result:
    past, noted, game = load_match(row), load_notes(row.game, notes), GAMES[row.game]
    counts = [
        game.reviews.count_moves(
            game.rules_for(past.settings), past.state, noted, at, seat.stand_in_moves
        )
        if _in_doubt(seat)
        else None
        for at, seat in enumerate(past.seats)
    ]
    return credit.credited(past.result, counts)


def as_watched(
    table: Table, row: MatchRow, people: Sequence[Player] = (), result: Result | None = None
) -> State:
    """One of the table's past matches as it ended, through the filter that a watcher has."""
    past, known = load_match(row), {person.id: person for person in people}
    seats = [
        Player(
            id=s.id, name=now.name, seal=now.seal, rank=s.rank, token_hash=None if s.rank else ""
        )
        for s in past.seats
        for now in [known.get(s.id.rstrip(SECOND_SEAT), s)]
    ]
    match = TableMatch(
        state=past.state,
        turns=[Turn(stand_in_moves=seat.stand_in_moves) for seat in past.seats],
        shown_at=row.ended_at,
        latecomers=[index for index, seat in enumerate(past.seats) if seat.took_over],
    )
    then = table.but(
        game=row.game, settings=past.settings, seats=seats, watchers=[], host=None, match=match
    ).but(door="open", knocks=[])
    public = view_filter.table_view(then, Presence(frozenset(p.id for p in seats)), row.ended_at)
    public = public.but(match_id=row.id, result=result or past.result, season=row.season)
    return view_filter.state_for(None, then, public, (), row.ended_at)


def load_match(row: MatchRow) -> PastMatch:
    check_version(row)
    game, fields = GAMES[row.game], json.loads(row.document)
    version = fields.get("game_version", 1)
    settings = game.settings_type.model_validate(
        upgraded(game, "settings", fields["settings"], version)
    )
    state = upgraded(game, "state", fields["state"], version)
    current = {
        "settings": settings,
        "state": game.rules_for(settings).state_type.model_validate(state),
        "game_version": version_of(game),
    }
    return PastMatch.model_validate(fields | current)


def load_notes(game: str, rows: Sequence[NoteRow]) -> list[Noted[Any]]:
    return [Noted(_load_note(game, row.note), row.stand_in) for row in rows]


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
