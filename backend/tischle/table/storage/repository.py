"""Tables in and out of the store, with each fault turned into a refusal."""

import logging
from collections.abc import Awaitable
from typing import TypeVar

from tischle.refusal import RefusedError
from tischle.store.base import NewerDataError, Row, Store, StoreError
from tischle.table.model import codes, refusals
from tischle.table.model.document import Table
from tischle.table.storage import upgrades

T = TypeVar("T")
# What reading bytes that are not what was written can raise.
DAMAGE = (ValueError, LookupError, TypeError, RecursionError)
log = logging.getLogger(__name__)


async def stored(call: Awaitable[T]) -> T:
    try:
        return await call
    except StoreError as error:
        log.error("The store failed: %s", error)
        raise RefusedError(refusals.NOT_STORED) from error


async def read(store: Store, code: str) -> Table:
    return from_row(await stored(store.by_code(code)))


def _is_set_up(table: Table) -> bool:
    """Someone has done more than look in, and so will expect to find it again."""
    settings = table.settings.model_dump_json(exclude_defaults=True)
    return (
        any((table.name, table.language, table.webhook, table.screen_links, table.screens))
        or (table.door, table.season) != ("link", 1)
        or any(seat.bot for seat in table.seats)
        or codes.digest(f"{table.game}{settings}") != table.created_with
    )


def to_row(table: Table, now: float) -> Row:
    lasting = table.shared or table.match is not None or _is_set_up(table)
    return Row(table.id, table.code, table.seq, now, upgrades.dump(table), lasting)


def from_row(row: Row | None) -> Table:
    if row is None:
        raise RefusedError(refusals.NO_TABLE)
    try:
        table = upgrades.load(row.document)
    except NewerDataError:
        raise RefusedError(refusals.TABLE_NEWER) from None
    except DAMAGE as error:
        # Only the kind of error: its text would quote the document, hands included.
        log.error("Table %s is damaged (%s).", row.code, type(error).__name__)
        raise RefusedError(refusals.TABLE_DAMAGED) from None
    # The store swaps by the row's `seq`, and a restore moves only that one on.
    return table if table.seq == row.seq else table.but(seq=row.seq)
