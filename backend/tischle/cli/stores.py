"""The store as the operator's commands open it, whether or not a server is using it."""

import asyncio
import sqlite3
from collections.abc import Awaitable, Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TypeVar

from tischle.cli.options import fail
from tischle.config import DATABASE_FILE, Config
from tischle.refusal import RefusedError
from tischle.store.base import Store, StoreError
from tischle.store.change_marker import ChangeMarker
from tischle.store.rows import Rows, SqliteRows
from tischle.store.sqlite import SqliteStore, connect

T = TypeVar("T")


def _file(config: Config) -> Path:
    """A mistyped folder must not pass for a server without tables."""
    if not (file := config.data / DATABASE_FILE).is_file():
        fail(f"There is no database at {file}. Give the server's --data or --database.")
    return file


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except (StoreError, RefusedError) as error:
        fail(str(error))
    except sqlite3.Error as error:
        fail(f"SQLite: {error}.")


def with_store(config: Config, job: Callable[[Store], Awaitable[T]]) -> T:
    async def run() -> T:
        store: Store
        if config.database:
            from tischle.store.postgres.store import PostgresStore

            store = PostgresStore(config.database)
        else:
            store = SqliteStore(_file(config), beside_server=True)
        await store.open()
        try:
            return await job(store)
        finally:
            await store.close()

    # psycopg refuses the loop that Windows has by default.
    with _explained(), asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        return runner.run(run())


@contextmanager
def open_rows(config: Config) -> Iterator[Rows]:
    with _explained():
        if config.database:
            from tischle.store.postgres.rows import postgres_rows

            # Opening the store brings its schema up to date.
            with_store(config, lambda store: store.check())
            with postgres_rows(config.database) as rows:
                yield rows
        else:
            with closing(connect(_file(config))) as db:
                yield SqliteRows(db)


def tell_server(config: Config) -> None:
    """Call it after a change. PostgreSQL tells its servers by itself."""
    if not config.database:
        ChangeMarker(config.data / DATABASE_FILE).add()
