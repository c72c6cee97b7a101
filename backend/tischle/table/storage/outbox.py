"""What follows from a change but is no part of it: the audit log, erasure, waking at midnight.

The jobs are stored with the change, so that a crash right after it loses none. Posts to the chat
are rows of the same kind, which `chat/` sends.
"""

import logging
from collections.abc import Sequence
from uuid import uuid4

from tischle.games.base import Event
from tischle.store.base import JobRow, Store, StoreError
from tischle.table import audit
from tischle.table.model.table import Table
from tischle.table.rules import calendar

LOOK_EVERY = 2.0
# A job is done right after its change. One that is older has failed, or its server has died.
LEFT_OVER_AFTER = 600
log = logging.getLogger(__name__)


def jobs_for(before: Table, after: Table, events: Sequence[Event], now: float) -> list[JobRow]:
    jobs = [("audit", line) for line in audit.lines(before, after, events)]
    if after.past_edits != before.past_edits:
        jobs.append(("scrub", ""))
    rows = [JobRow(after.id, uuid4().hex, kind, text, now) for kind, text in jobs]
    is_new = calendar.next_close(after) != calendar.next_close(before)
    return rows + wake_ups(after) if is_new else rows


def wake_ups(table: Table) -> list[JobRow]:
    at = calendar.next_close(table)
    return [] if at is None else [JobRow(table.id, uuid4().hex, "wake", table.code, at)]


async def run(store: Store, jobs: Sequence[JobRow]) -> None:
    """What fails stays in the store, and is tried again later."""
    try:
        for job in jobs:
            if job.kind == "scrub":
                await store.scrub(job.table_id)
            else:
                audit.log.info(job.text)
            await store.finish_job(job.id)
    except StoreError as error:
        log.warning("Old copies of a table are left for now: %s", error)
