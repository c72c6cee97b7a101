"""Who really played in matches from versions 0.1 and 0.2, as far as their notes tell."""

import logging

from tischle.store.base import MatchRow, NoteRow, Store
from tischle.table.archive.chores import Chores
from tischle.table.model.views import Result
from tischle.table.storage import history, repository

log = logging.getLogger(__name__)


async def recount(store: Store, chores: Chores, table_id: str, row: MatchRow) -> Result | None:
    """None if the notes are damaged. The match then stands as it was stored."""
    notes = await repository.stored(store.notes(table_id, row.id))
    return await chores.do(table_id, lambda: _from_notes(row, notes))


def _from_notes(row: MatchRow, notes: list[NoteRow]) -> Result | None:
    try:
        return history.recounted(row, notes)
    except repository.DAMAGE as error:
        log.error("The notes of match %s are damaged (%s).", row.id, type(error).__name__)
        return None
