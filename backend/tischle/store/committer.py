"""Runs SQLite work off the event loop, and shares one commit among all that is waiting."""

import asyncio
import sqlite3
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import groupby
from typing import Any, TypeAlias, TypeVar

from tischle.store.base import StoreError
from tischle.store.connection import Connection

T = TypeVar("T")
Item = TypeVar("Item")
Job: TypeAlias = Callable[[Connection], Any]
Write: TypeAlias = Callable[[Connection, Sequence[Any]], Sequence[Any]]
"""Stores several items at once, and returns a result for each."""
Waiting: TypeAlias = tuple[Write, Any, asyncio.Future[Any]]
_STEPS_BETWEEN_LOOKS = 2000


class Committer:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="sqlite")
        self._waiting: list[Waiting] = []
        self._draining: asyncio.Task[None] | None = None
        self._queued = 0
        self.failures = 0

    async def read(self, job: Callable[[Connection], T]) -> T:
        """Runs between transactions, so it sees only what is committed."""
        return await self._in_thread(job)

    async def unless_needed(self, job: Job) -> bool:
        """Like `read`, but other work breaks it off. False if so."""

        def needed() -> bool:
            return bool(self._queued > 1 or self._waiting)

        def run(connection: Connection) -> bool:
            connection.set_progress_handler(needed, _STEPS_BETWEEN_LOOKS)
            try:
                job(connection)
            except sqlite3.OperationalError as error:
                if error.sqlite_errorname != "SQLITE_INTERRUPT":
                    raise
                return False
            finally:
                connection.set_progress_handler(None, 0)
            return True

        return await self._in_thread(run)

    async def write(self, job: Callable[[Connection], T]) -> T:
        """Returns once the job's changes are on disk."""
        result: T = await self.write_with(_each, job)
        return result

    async def write_with(
        self, write: Callable[[Connection, Sequence[Item]], Sequence[T]], item: Item
    ) -> T:
        """The same for an item that `write` stores together with all others that are waiting."""
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((write, item, done))
        if self._draining is None:
            self._draining = asyncio.create_task(self._drain())
        # It is written even if its caller is cancelled.
        return await done

    async def close(self) -> None:
        if self._draining is not None:
            await self._draining
        await self._in_thread(Connection.close)
        self._thread.shutdown()

    async def _in_thread(self, job: Callable[[Connection], T]) -> T:
        loop = asyncio.get_running_loop()
        self._queued += 1
        try:
            return await loop.run_in_executor(self._thread, job, self._connection)
        except (sqlite3.Error, OSError) as error:
            raise StoreError(str(error)) from error
        finally:
            self._queued -= 1

    async def _drain(self) -> None:
        """A commit takes whatever came during the last one."""
        while self._waiting:
            batch, self._waiting = self._waiting, []
            await self._commit(batch)
        self._draining = None

    async def _commit(self, batch: list[Waiting]) -> None:
        try:
            results = await self._in_thread(lambda db: _transaction(db, batch))
        except Exception as error:
            if len(batch) > 1 and not isinstance(error, _NotBegunError):
                # All was rolled back. Halving also finds a job that fails only at the commit,
                # as one does that is too large for the disk, which a savepoint would not.
                await self._commit(batch[: len(batch) // 2])
                await self._commit(batch[len(batch) // 2 :])
                return
            self.failures += 1
            for *_, done in batch:
                if not done.cancelled():
                    done.set_exception(error)
        else:
            for (*_, done), result in zip(batch, results, strict=True):
                if not done.cancelled():
                    done.set_result(result)


class _NotBegunError(StoreError):
    """No job is to blame, and each further try would wait for the lock again."""


def _each(connection: Connection, jobs: Sequence[Job]) -> list[Any]:
    return [job(connection) for job in jobs]


def _transaction(connection: Connection, batch: list[Waiting]) -> list[Any]:
    with ExitStack() as turn:
        try:
            turn.enter_context(connection.alone())
            connection.execute("BEGIN IMMEDIATE")
        except (sqlite3.Error, OSError) as error:
            raise _NotBegunError(str(error)) from error
        with connection:
            runs = groupby(batch, key=lambda waiting: waiting[0])
            return [it for write, run in runs for it in write(connection, [w[1] for w in run])]
