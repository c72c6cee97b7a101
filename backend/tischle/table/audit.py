"""The log lines that an operator answers with: who did what, by id, with no name and no secret."""

import logging
from collections.abc import Sequence

from tischle.games.base import Event
from tischle.table.model import codes
from tischle.table.model.document import Table
from tischle.table.model.events import Forgotten, Merged, Removed

log = logging.getLogger(__name__)


def ref(table_id: str) -> str:
    """Tells apart tables that had one code. The id itself is secret: tokens are derived from it."""
    return codes.digest(f"log/{table_id}")[:12]


def note(table: Table, what: str) -> None:
    log.info("Table %s (%s) %s.", table.code, ref(table.id), what)


def expired(table_id: str) -> None:
    log.info("Table (%s) was deleted because its time was up.", ref(table_id))


def changed(before: Table, after: Table, events: Sequence[Event]) -> None:
    for event in events:
        if isinstance(event, Removed) and not event.left:
            note(after, f"had {event.player} removed by its host {before.host}")
        elif isinstance(event, Forgotten):
            note(after, f"forgot {event.player}")
        elif isinstance(event, Merged):
            note(after, f"merged {event.player} into {event.into}")
    if after.owner != before.owner:
        note(after, f"changed owner from {before.owner or 'nobody'} to {after.owner or 'nobody'}")
