"""What `tischle tables` tells of a table."""

from typing import Any

from tischle.refusal import RefusedError
from tischle.store.base import Row
from tischle.table.model.document import Table
from tischle.table.storage import repository


def _people(table: Table) -> list[str]:
    return [player.name for player in table.players if not player.bot]


def _summary(row: Row, table: Table | None, matches: int) -> dict[str, Any]:
    return {
        "code": row.code,
        "game": table and table.game,
        "players": table and len(_people(table)),
        "matches": matches,
        "last_used": row.used_at,
    }


def summary(row: Row, matches: int) -> dict[str, Any]:
    """A table that cannot be read is listed all the same, so that it can be restored or deleted."""
    try:
        return _summary(row, repository.from_row(row), matches)
    except RefusedError:
        return _summary(row, None, matches)


def details(row: Row, matches: int) -> dict[str, Any]:
    try:
        table = repository.from_row(row)
    except RefusedError as error:
        return _summary(row, None, matches) | {"problem": error.refusal.en}
    return _summary(row, table, matches) | {
        "phase": table.phase,
        "season": table.season,
        "people": _people(table),
    }
