"""The copies of the SQLite file that the server makes by itself, once a day and before an upgrade.

A copy is never changed. What was forgotten or deleted leaves the copies as they expire.
"""

import asyncio
import logging
import shutil
import sqlite3
import time
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from tischle.store import backup, scratch
from tischle.store.base import StoreError
from tischle.store.connection import Connection
from tischle.store.sqlite import MIGRATIONS

FOLDER = "backups"
NAME = "daily-%Y-%m-%d-%H%M%SZ.sqlite3"
DAY = 86_400
LOOK_EVERY = 600
COPIED_AT_START_BYTES = 20_000_000
# A copy must never take the room that the next moves need.
LEAVE_FREE = 100_000_000

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Copy:
    path: Path
    made_at: float
    size: int


def listed(database: Path) -> list[Copy]:
    """The newest first. Any other file in the folder is someone else's, and is left alone."""
    copies = []
    for path in database.with_name(FOLDER).glob("daily-*"):
        with suppress(ValueError, FileNotFoundError):
            made_at = datetime.strptime(path.name, NAME).replace(tzinfo=UTC).timestamp()
            copies.append(Copy(path, made_at, path.stat().st_size))
    return sorted(copies, key=lambda copy: -copy.made_at)


class DailyCopies:
    def __init__(self, database: Path, days: int, most_bytes: int) -> None:
        self._database = database
        self._days = days
        self._most_bytes = most_bytes
        self._stopping = asyncio.Event()
        self._task: asyncio.Task[None] | None = None

    def before_upgrade(self) -> None:
        """Call it before the store opens. An older version cannot read the upgraded file."""
        # A file that cannot be read is for the store to complain about.
        with suppress(sqlite3.Error):
            if self._days and 0 < self._ask("PRAGMA user_version") < len(MIGRATIONS):
                self.tend(time.time(), even_if_recent=True)

    async def start(self) -> None:
        """A small file is copied at once, as a laptop may serve for only a few minutes a day."""
        if self._database.stat().st_size <= COPIED_AT_START_BYTES:
            await asyncio.to_thread(self.tend, time.time())
        self._task = asyncio.create_task(self._run())

    async def stop(self) -> None:
        """Waits for a copy that is under way, as the store cannot empty its log beside a reader."""
        self._stopping.set()
        if self._task:
            await self._task

    async def _run(self) -> None:
        while not self._stopping.is_set():
            try:
                await asyncio.wait_for(self._stopping.wait(), LOOK_EVERY)
            except TimeoutError:
                await asyncio.to_thread(self.tend, time.time())

    def tend(self, now: float, even_if_recent: bool = False) -> None:
        """Deletes the copies that have expired, and makes one if it is due. It logs a failure."""
        try:
            with backup.explained(f"{self._database} cannot be copied"):
                self._prune(now)
                recent = any(abs(now - copy.made_at) < DAY for copy in listed(self._database))
                if self._days and (even_if_recent or not recent):
                    self._copy(now)
                    self._prune(now)
        except StoreError as error:
            log.warning("No daily copy was made. %s", error)

    def _require_room(self) -> None:
        size = self._ask(
            "SELECT (page_count - freelist_count) * page_size"
            " FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
        )
        if size > self._most_bytes:
            raise StoreError("The database is larger than TISCHLE_BACKUP_MEGABYTES. Raise that.")
        if shutil.disk_usage(self._database.parent).free < size + LEAVE_FREE:
            raise StoreError("A copy would leave too little disk space. Make room.")

    def _copy(self, now: float) -> None:
        if not self._ask("SELECT EXISTS (SELECT 1 FROM tables WHERE seq >= 0)"):
            return
        self._require_room()
        folder = self._database.with_name(FOLDER)
        folder.mkdir(0o700, exist_ok=True)
        target = folder / datetime.fromtimestamp(now, UTC).strftime(NAME)
        backup.back_up(self._database, target, overwrite=True)
        for path in (folder, target):
            scratch.give_to_owner(path, self._database)

    def _prune(self, now: float) -> None:
        # A killed server may have left half a copy, which must not outlast the whole ones.
        scratch.clear_copies(self._database.with_name(FOLDER))
        room = self._most_bytes
        for copy in listed(self._database):
            # A copy from the future was made by a wrong clock, and must expire too.
            if abs(now - copy.made_at) >= self._days * DAY or (room := room - copy.size) < 0:
                copy.path.unlink(missing_ok=True)

    def _ask(self, query: str) -> int:
        with closing(Connection(self._database, "ro")) as db:
            return int(db.execute(query).fetchone()[0])
