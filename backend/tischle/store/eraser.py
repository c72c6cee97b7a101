"""Takes a removed table's or person's bytes out of the SQLite file, between other tables' moves."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tischle.store.base import StoreError
from tischle.store.committer import Committer
from tischle.store.connection import Connection

_PURGES = (
    """DELETE FROM matches WHERE rowid IN
    (SELECT rowid FROM matches WHERE table_id = :id LIMIT 50)""",
    """DELETE FROM notes WHERE table_id = :id AND (match_id, seq, place) IN
    (SELECT match_id, seq, place FROM notes WHERE table_id = :id LIMIT 500)""",
    "DELETE FROM tables WHERE id = :id",
)
PORTIONS_AWAITED = 8
RETRY_AFTER = 0.5
# Another process finds the write lock only by trying, and would seldom hit a gap.
SERVERS_TURN = 0.02
# Once a reader lets go, the next move's commit has to copy all that the log has gathered.
_BACKLOG_PAGES = 500
# A file up to the first size is rewritten whatever waits, and up to the second in a lull.
_TINY_BYTES, _SMALL_BYTES = 4_000_000, 16_000_000
log = logging.getLogger(__name__)


class Eraser:
    def __init__(self, path: Path, writer: Committer) -> None:
        self._path = path
        self._writer = writer
        self._tables: dict[str, None] = {}
        self._scraps = False
        """Splitting a page leaves scraps of rows that `secure_delete` misses. VACUUM drops them."""
        self._rewrite_soon = False
        self._task: asyncio.Task[None] | None = None
        self._answer = asyncio.Event()

    async def erase(self, table_id: str, rewrite_soon: bool) -> None:
        """Waits for the work only while it is short and nothing is in its way."""
        self._tables[table_id] = None
        await self.scrub(rewrite_soon)

    async def scrub(self, rewrite_soon: bool = True) -> None:
        """The same for what is left of rows that were changed or deleted already."""
        self._scraps = True
        self._rewrite_soon |= rewrite_soon
        if self._task is None:
            self._answer = asyncio.Event()
            self._task = asyncio.create_task(self._work())
            await self._answer.wait()

    async def close(self, beside_server: bool = False) -> None:
        """With no move left to hold up, it does the rest at once, whatever the file's size."""
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])
        try:
            while self._tables:
                await self._purge_a_portion()
                if beside_server:
                    await asyncio.sleep(SERVERS_TURN)
            if self._scraps:
                if not beside_server or await self._writer.read(_size) <= _SMALL_BYTES:
                    await self._writer.read(_vacuum)
                await self._writer.read(_empty_log)
        except StoreError as error:
            log.warning("%s could not be rewritten: %s", self._path, error)

    async def _work(self) -> None:
        portions = 0
        try:
            while self._tables or self._rewrite_soon:
                while self._tables:
                    await self._purge_a_portion()
                    if (portions := portions + 1) >= PORTIONS_AWAITED:
                        self._answer.set()
                    while await self._writer.read(_checkpoint) > _BACKLOG_PAGES:
                        await self._pause()
                await self._empty_log()
                if self._rewrite_soon and not self._tables:
                    await self._rewrite()
        except StoreError as error:
            # The table is gone, so this must not pass for a failure that changed nothing.
            log.warning("Erasing what was removed is left for later: %s", error)
            # The sweep finds their rows again.
            self._tables.clear()
        finally:
            self._task = None
            self._answer.set()

    async def _purge_a_portion(self) -> None:
        table_id = next(iter(self._tables))
        if not await self._writer.write(lambda db: _purge(db, table_id)):
            del self._tables[table_id]

    async def _empty_log(self) -> None:
        """It still holds the pages as they were."""
        while not await self._writer.read(_empty_log):
            await self._pause()

    async def _rewrite(self) -> None:
        self._rewrite_soon = False
        size = await self._writer.read(_size)
        if size <= _TINY_BYTES:
            await self._writer.read(_vacuum)
        elif size > _SMALL_BYTES:
            return
        elif not await self._writer.unless_needed(_vacuum):
            self._rewrite_soon = True
            await self._pause()
            return
        self._scraps = bool(self._tables) or self._rewrite_soon
        await self._empty_log()

    async def _pause(self) -> None:
        self._answer.set()
        await asyncio.sleep(RETRY_AFTER)


def _purge(db: Connection, table_id: str) -> bool:
    """False once nothing is left to remove, as also if the table has been restored meanwhile."""
    values = {"id": table_id}
    retired = db.execute("SELECT 1 FROM tables WHERE id = :id AND seq < 0", values).fetchone()
    return bool(retired) and any(db.execute(purge, values).rowcount for purge in _PURGES)


def _size(db: Connection) -> int:
    query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    return int(db.execute(query).fetchone()[0])


def _checkpoint(db: Connection) -> int:
    """Copies what it can of the log into the file, and returns how many pages are left."""
    with db.alone():
        _, pages, copied = db.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()
    return int(pages - copied)


def _empty_log(db: Connection) -> bool:
    """False while a backup reads. SQLite would wait for it with the write lock held."""
    with db.alone(), _setting(db, "busy_timeout", 0):
        return not db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]


def _vacuum(db: Connection) -> None:
    with db.alone(), _setting(db, "wal_autocheckpoint", 0):
        db.execute("VACUUM")


@contextmanager
def _setting(db: Connection, pragma: str, value: int) -> Iterator[None]:
    [usual] = db.execute(f"PRAGMA {pragma}").fetchone()
    db.execute(f"PRAGMA {pragma} = {value}")
    try:
        yield
    finally:
        db.execute(f"PRAGMA {pragma} = {usual}")
