"""`Rows`, in PostgreSQL."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

import psycopg

from tischle.store.layout import PER_TABLE
from tischle.store.postgres.database import Database
from tischle.store.postgres.schema import CHANNEL
from tischle.store.rows import Rows


class PostgresRows(Rows):
    match_order = "number"

    def __init__(self, db: psycopg.Connection[Any]) -> None:
        self._db = db

    def select(self, query: str, *values: object) -> Iterator[tuple[Any, ...]]:
        return self._db.cursor().stream(query.replace("?", "%s"), values, binary=True)

    def execute(self, query: str, *values: object) -> None:
        self._db.execute(query.replace("?", "%s"), values)

    def insert(self, name: str, rows: Iterable[tuple[Any, ...]]) -> None:
        with self._db.cursor().copy(f"COPY {name} ({PER_TABLE[name]}) FROM STDIN") as copy:
            for row in rows:
                copy.write_row(row)

    @contextmanager
    def reading(self) -> Iterator[None]:
        with self._db.transaction():
            self.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
            yield

    @contextmanager
    def writing(self, table_id: str) -> Iterator[None]:
        with self._db.transaction():
            self.execute("SET TRANSACTION ISOLATION LEVEL READ COMMITTED")
            self.execute("SELECT 1 FROM tables WHERE id = ? FOR UPDATE", table_id)
            yield
            # Without steps that lead up to it, a server reads the whole table again.
            self.execute("DELETE FROM steps WHERE table_id = ?", table_id)
            self.execute("SELECT pg_notify(?, ?)", CHANNEL, table_id)


@contextmanager
def postgres_rows(url: str) -> Iterator[Rows]:
    database = Database(url)
    with database.plain_errors(), psycopg.connect(database.address, autocommit=True) as db:
        yield PostgresRows(db)
