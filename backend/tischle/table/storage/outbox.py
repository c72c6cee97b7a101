"""What follows from a change but is no part of it: lines for the audit log, and erasure.

The jobs are stored with the change, so that a crash right after it loses none. Posts to the chat
are rows of the same kind, which `chat/` sends.
"""

import asyncio
import logging
from collections.abc import Sequence
from uuid import uuid4

from tischle.games.base import Event
from tischle.store.base import JobRow, Store, StoreError
from tischle.table import audit
from tischle.table.model.table import Table
from tischle.table.services import Services

LEFTOVERS_EVERY = 600
log = logging.getLogger(__name__)


def jobs_for(before: Table, after: Table, events: Sequence[Event], now: float) -> list[JobRow]:
    jobs = [("audit", line) for line in audit.lines(before, after, events)]
    if after.past_edits != before.past_edits:
        jobs.append(("scrub", ""))
    return [JobRow(after.id, uuid4().hex, kind, text, now) for kind, text in jobs]


async def run(store: Store, jobs: Sequence[JobRow]) -> None:
    """What fails stays in the store, and is tried again by `run_leftovers`."""
    try:
        for job in jobs:
            if job.kind == "scrub":
                await store.scrub(job.table_id)
            else:
                audit.log.info(job.text)
            await store.finish_job(job.id)
    except StoreError as error:
        log.warning("Old copies of a table are left for now: %s", error)


async def run_leftovers(services: Services) -> None:
    """Those of a server that died, or could not reach the store."""
    made_before = services.clock.now()
    while True:
        try:
            await run(services.store, await services.store.jobs(made_before))
        except StoreError as error:
            log.warning("The outbox cannot be read: %s", error)
        made_before = services.clock.now()
        await asyncio.sleep(LEFTOVERS_EVERY)
