"""The log lines that an operator answers with: who did what, by id, with no name and no secret."""

import logging
from collections.abc import Iterator, Sequence

from tischle.games.base import Event
from tischle.table.model import codes
from tischle.table.model.events import Forgotten, Merged, Removed
from tischle.table.model.table import Table

log = logging.getLogger(__name__)


def ref(table_id: str) -> str:
    """Tells apart tables that had one code. The id itself is secret: tokens are derived from it."""
    return codes.digest(f"log/{table_id}")[:12]


def _line(table: Table, what: str) -> str:
    return f"Table {table.code} ({ref(table.id)}) {what}."


def note(table: Table, what: str) -> None:
    log.info(_line(table, what))


def expired(table_id: str) -> None:
    log.info("Table (%s) was deleted because its time was up.", ref(table_id))


def lines(before: Table, after: Table, events: Sequence[Event]) -> Iterator[str]:
    for event in events:
        if isinstance(event, Removed) and not event.left:
            yield _line(after, f"had {event.player} removed by {event.by}")
        elif isinstance(event, Forgotten):
            yield _line(after, f"forgot {event.player}")
        elif isinstance(event, Merged):
            yield _line(after, f"merged {event.player} into {event.into}")
    if after.owner != before.owner:
        owners = f"from {before.owner or 'nobody'} to {after.owner or 'nobody'}"
        yield _line(after, f"changed owner {owners}")
