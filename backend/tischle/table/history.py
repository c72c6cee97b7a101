"""What is kept beside a table's document: each move's notes, and each finished match. Pure."""

import json
from collections.abc import Sequence
from functools import cache
from typing import Any

from pydantic import SerializeAsAny, TypeAdapter

from tischle.games.base import Noted, Rank, Settings
from tischle.games.registry import GAMES
from tischle.model import Model
from tischle.store.base import History, MatchRow, NoteRow
from tischle.table import views
from tischle.table.document import VERSION, Table
from tischle.table.seal import Seal
from tischle.table.wire import Result


class PastSeat(Model):
    id: str
    name: str
    seal: Seal
    rank: Rank | None
    """None for a person, also for one who left during the match."""
    left: bool
    stand_in_moves: int


class PastMatch(Model):
    version: int = VERSION
    settings: SerializeAsAny[Settings]
    seats: list[PastSeat]
    result: Result
    state: SerializeAsAny[Model]


def added(before: Table, after: Table, notes: Sequence[Noted[Model]], now: float) -> History:
    """What one change adds."""
    if (match_id := after.match_id) is None:
        return History()
    rows = [NoteRow(match_id, n.stand_in, n.note.model_dump_json().encode()) for n in notes]
    ended = before.phase == "playing" and after.phase == "finished"
    return History(rows, _finished(after, match_id, now) if ended else None)


def _finished(table: Table, match_id: str, now: float) -> MatchRow:
    result = views.result(table)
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
        )
        for player, turn in zip(table.seats, table.match.turns, strict=True)
    ]
    past = PastMatch(settings=table.settings, seats=seats, result=result, state=table.match.state)
    return MatchRow(match_id, table.game, table.started_at, now, past.model_dump_json().encode())


def load_match(row: MatchRow) -> PastMatch:
    game, fields = GAMES[row.game], json.loads(row.document)
    fields["settings"] = game.settings_type.model_validate(fields["settings"])
    fields["state"] = game.state_type.model_validate(fields["state"])
    return PastMatch.model_validate(fields)


def load_notes(game: str, rows: Sequence[NoteRow]) -> list[Noted[Any]]:
    return [Noted(_notes_of(game).validate_json(row.note), row.stand_in) for row in rows]


@cache
def _notes_of(game: str) -> TypeAdapter[Any]:
    note_type: Any = GAMES[game].note_type
    return TypeAdapter(note_type)
