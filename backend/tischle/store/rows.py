"""A store's rows as they are, for the operator's commands. A server may be running beside them."""

import time
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any

from tischle.store.base import Row, StoreError
from tischle.store.connection import Connection
from tischle.store.layout import CACHES, PER_TABLE, Dump, id_column

# A `seq` below 0 marks a table that is being erased.
_LISTING = """SELECT id, code, seq, used_at, document, in_match,
    (SELECT count(*) FROM matches WHERE table_id = tables.id)
    FROM tables WHERE seq >= 0 {} ORDER BY used_at DESC, code"""


def seq_after_restore(highest: int) -> int:
    """Clients are promised that `seq` never falls.

    The time in milliseconds is past every `seq`, also past those of a file that is lost. The clock
    may be behind, though, so it lowers nothing.
    """
    return max(int(time.time() * 1000), highest + 1)


class Rows(ABC):
    """Queries are written with `?` for their values."""

    match_order: str
    """The column that has matches in the order in which they ended."""

    @abstractmethod
    def select(self, query: str, *values: object) -> Iterator[tuple[Any, ...]]: ...

    @abstractmethod
    def execute(self, query: str, *values: object) -> None: ...

    @abstractmethod
    def insert(self, name: str, rows: Iterable[tuple[Any, ...]]) -> None: ...

    @abstractmethod
    def reading(self) -> AbstractContextManager[object]:
        """A transaction that sees one moment, and holds up no move."""

    @abstractmethod
    def writing(self, table_id: str) -> AbstractContextManager[object]:
        """A transaction in which no server changes this table."""

    def listed(self, code: str | None = None) -> Iterator[tuple[Row, int]]:
        """All tables or one, the last used first, each with the number of its finished matches."""
        query = (_LISTING.format("AND code = ?"), code) if code else (_LISTING.format(""),)
        for *row, matches in self.select(*query):
            yield Row(*row), matches

    def rows(self, name: str, table_id: str | None = None) -> Iterator[tuple[Any, ...]]:
        where = f"WHERE {id_column(name)} = ?" if table_id else ""
        order = f"ORDER BY {self.match_order}" if name == "matches" else ""
        query = f"SELECT {PER_TABLE[name]} FROM {name} {where} {order}"
        return self.select(query, table_id) if table_id else self.select(query)

    def dump(self, code: str) -> Dump | None:
        with self.reading():
            for row, _ in list(self.listed(code)):
                return {name: list(self.rows(name, row.id)) for name in PER_TABLE}
        return None

    def put(self, dump: Dump) -> None:
        """Puts a table in place of its later self, or brings it back."""
        [(table_id, code, key, seq, used_at, document, in_match)] = dump["tables"]
        with self.writing(table_id):
            taken = "SELECT 1 FROM tables WHERE id <> ? AND {} = ?"
            if list(self.select(taken.format("code"), table_id, code)):
                raise StoreError(f"Another table has the code {code} by now. Delete that first.")
            if list(self.select(taken.format("create_key"), table_id, key)):
                key = None
            later = [it for (it,) in self.select("SELECT seq FROM tables WHERE id = ?", table_id)]
            # An old backup must not be swept at once.
            seq, used_at = seq_after_restore(max([seq, *later])), max(used_at, time.time())
            columns = PER_TABLE["tables"]
            updates = ", ".join(f"{it} = excluded.{it}" for it in columns.split(", "))
            self.execute(
                f"INSERT INTO tables ({columns}) VALUES (?, ?, ?, ?, ?, ?, ?)"
                f" ON CONFLICT (id) DO UPDATE SET {updates}",
                *(table_id, code, key, seq, used_at, document, bool(in_match)),
            )
            _, *others = PER_TABLE
            for name in (*CACHES, *reversed(others)):
                self.execute(f"DELETE FROM {name} WHERE table_id = ?", table_id)
            for name in others:
                self.insert(name, dump[name])


class SqliteRows(Rows):
    match_order = "rowid"

    def __init__(self, db: Connection) -> None:
        self._db = db

    def select(self, query: str, *values: object) -> Iterator[tuple[Any, ...]]:
        return self._db.execute(query, values)

    def execute(self, query: str, *values: object) -> None:
        self._db.execute(query, values)

    def insert(self, name: str, rows: Iterable[tuple[Any, ...]]) -> None:
        marks = ", ".join("?" for _ in PER_TABLE[name].split(", "))
        self._db.executemany(f"INSERT INTO {name} ({PER_TABLE[name]}) VALUES ({marks})", rows)

    def reading(self) -> AbstractContextManager[object]:
        return self._transaction("DEFERRED")

    @contextmanager
    def writing(self, table_id: str) -> Iterator[None]:
        with self._db.alone(), self._transaction("IMMEDIATE"):
            yield

    @contextmanager
    def _transaction(self, kind: str) -> Iterator[None]:
        self._db.execute(f"BEGIN {kind}")
        with self._db:
            yield
