"""Connections to PostgreSQL: none waits for ever, and every fault is a StoreError."""

import asyncio
import logging
import os
import socket
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import Any, TypeAlias

import psycopg
from psycopg.conninfo import conninfo_to_dict, make_conninfo
from psycopg_pool import AsyncConnectionPool, PoolTimeout

from tischle.store.base import StoreError

Connection: TypeAlias = psycopg.AsyncConnection[Any]
Values: TypeAlias = Sequence[object] | Mapping[str, object]

CONNECTIONS = 8
CONNECTION_WITHIN = 2.0
ANSWER_WITHIN = 10.0
_DEFAULTS = {"connect_timeout": "5", "application_name": "tischle"}
_BAD_URL = (
    "The database's address must look like postgresql://user:password@host:5432/name, "
    "with signs such as @ / % in the password percent-encoded."
)
# It would report each attempt to reconnect. An outage is logged once, by the listener.
logging.getLogger("psycopg.pool").setLevel(logging.ERROR)


def _read_url(url: str) -> dict[str, str]:
    try:
        parts = {name: str(value) for name, value in conninfo_to_dict(url).items()}
    except (psycopg.Error, ValueError):
        # libpq's own message quotes the address.
        raise StoreError(_BAD_URL) from None
    # A bare @ or / in a password moves pieces of it into the parts that errors name.
    spilled = "@" in parts.get("host", "") + parts.get("dbname", "")
    if spilled or parts.get("port", "").strip("0123456789,"):
        raise StoreError(_BAD_URL)
    return _DEFAULTS | parts


def _cut(connection: Connection) -> None:
    with (
        suppress(OSError, psycopg.Error),
        socket.socket(fileno=os.dup(connection.fileno())) as line,
    ):
        line.shutdown(socket.SHUT_RDWR)


async def ask(connection: Connection, query: str, values: Values = ()) -> list[Any]:
    # Cancelling a query waits for the database too, so a silent one has its line cut instead.
    patience = asyncio.get_running_loop().call_later(ANSWER_WITHIN, _cut, connection)
    try:
        cursor = await connection.execute(query, values, binary=True)
        return await cursor.fetchall() if cursor.rownumber is not None else []
    finally:
        patience.cancel()


class Database:
    def __init__(self, url: str) -> None:
        parts = _read_url(url)
        self.address = make_conninfo("", **parts)
        self._password = parts.get("password")
        self.faults = 0
        """How often the database could not be reached or written."""
        self._pool = AsyncConnectionPool(
            self.address,
            kwargs={"autocommit": True},
            configure=self._configure,
            min_size=1,
            max_size=CONNECTIONS,
            timeout=CONNECTION_WITHIN,
            # The pool's pauses double. Giving up early lets the next caller try at once.
            reconnect_timeout=1,
            open=False,
        )

    @staticmethod
    async def _configure(connection: Connection) -> None:
        # Whatever the database's defaults: a lost swap must be an answer, and a won one durable.
        await ask(
            connection,
            """SELECT set_config('default_transaction_isolation', 'read committed', false),
            CASE WHEN current_setting('synchronous_commit') = 'off'
            THEN set_config('synchronous_commit', 'on', false) END""",
        )

    async def open(self) -> None:
        await self._pool.open()

    async def close(self) -> None:
        await self._pool.close()

    async def connect(self) -> Connection:
        """One outside the pool."""
        return await psycopg.AsyncConnection.connect(self.address, autocommit=True)

    @contextmanager
    def plain_errors(self) -> Iterator[None]:
        try:
            yield
        except psycopg.Error as error:
            # The first line only: the details quote rows, and rows hold hands.
            reason = str(error).partition("\n")[0]
            if self._password:
                reason = reason.replace(self._password, "***")
            raise StoreError(f"PostgreSQL: {reason}") from None

    async def run(self, query: str, values: Values = ()) -> list[Any]:
        """One statement, as its own transaction. It must be safe to repeat."""
        with self.plain_errors():
            try:
                return await self._once(query, values)
            except PoolTimeout:
                raise
            except psycopg.OperationalError:
                # After a restart, every connection in the pool is as dead as this one.
                await self._pool.drain()
                return await self._once(query, values)

    async def _once(self, query: str, values: Values) -> list[Any]:
        try:
            connection = await self._pool.getconn()
            try:
                return await ask(connection, query, values)
            finally:
                await self._pool.putconn(connection)
        except (psycopg.OperationalError, psycopg.errors.ReadOnlySqlTransaction):
            self.faults += 1
            raise
