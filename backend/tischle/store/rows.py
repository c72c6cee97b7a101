"""A store's rows as they are, for the operator's commands. A server may be running beside them."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, replace
from typing import Any, TypeAlias

from tischle.store.base import PartRow, Row, StoreError
from tischle.store.connection import Connection
from tischle.store.layout import CACHES, PER_TABLE, Dump, id_column, mark

# A `seq` below 0 marks a table that is being erased.
_LISTING = """SELECT id, code, seq, used_at, document, in_match,
    (SELECT count(*) FROM matches WHERE table_id = tables.id)
    FROM tables WHERE seq >= 0 {} ORDER BY used_at DESC, code"""
_NAMES = "SELECT id, code FROM tables WHERE seq >= 0"


@dataclass(frozen=True, slots=True)
class Revised:
    dump: Dump
    up_to_date: bool
    """Whatever has been revoked or erased since the backup is so in `dump` too."""


Revise: TypeAlias = Callable[[Dump, Dump | None, int], Revised]
"""What to store, given a table in a backup, the same table as it is now, and its next `seq`."""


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
        for *row, matches in list(self.select(*query)):
            parts = [PartRow(*part) for _, *part in self.rows("parts", row[0])]
            yield replace(Row(*row), parts=parts), matches

    def rows(self, name: str, table_id: str | None = None) -> Iterator[tuple[Any, ...]]:
        where = f"WHERE {id_column(name)} = ?" if table_id else ""
        order = f"ORDER BY {self.match_order}" if name == "matches" else ""
        query = f"SELECT {PER_TABLE[name]} FROM {name} {where} {order}"
        return self.select(query, table_id) if table_id else self.select(query)

    def tables(self) -> list[tuple[str, str]]:
        """The id and the code of each."""
        return [(it, code) for it, code in self.select(f"{_NAMES} ORDER BY code")]

    def dump(self, code: str) -> Dump | None:
        with self.reading():
            for table_id, _ in list(self.select(f"{_NAMES} AND code = ?", code)):
                return self.dump_of(table_id)
        return None

    def dump_of(self, table_id: str) -> Dump | None:
        """Call it in a transaction, unless nothing writes."""
        if not list(self.select(f"{_NAMES} AND id = ?", table_id)):
            return None
        return {name: list(self.rows(name, table_id)) for name in PER_TABLE}

    def deleted(self) -> set[str]:
        return {it for (it,) in self.select("SELECT mark FROM deleted")}

    def mark_deleted(self, marks: Iterable[str]) -> None:
        for it in marks:
            self.execute("INSERT INTO deleted VALUES (?) ON CONFLICT DO NOTHING", it)

    def drop(self, table_id: str) -> None:
        with self.writing(table_id):
            self.execute("DELETE FROM tables WHERE id = ?", table_id)

    def put(self, dump: Dump, revise: Revise) -> bool:
        """Puts a table in place of its later self, or brings it back. Returns `up_to_date`."""
        [(table_id, _, _, seq, *_)] = dump["tables"]
        with self.writing(table_id):
            later = [it for (it,) in self.select("SELECT seq FROM tables WHERE id = ?", table_id)]
            seq = seq_after_restore(max([seq, *later]))
            revised = revise(dump, self.dump_of(table_id), seq)
            self.replace(revised.dump, seq)
        return revised.up_to_date

    def replace(self, dump: Dump, seq: int) -> None:
        """Call it while `writing`."""
        [(table_id, code, key, _, used_at, document, in_match)] = dump["tables"]
        taken = "SELECT 1 FROM tables WHERE id <> ? AND {} = ?"
        if list(self.select(taken.format("code"), table_id, code)):
            raise StoreError(f"Another table has the code {code} by now. Delete that first.")
        if list(self.select(taken.format("create_key"), table_id, key)):
            key = None
        columns = PER_TABLE["tables"]
        updates = ", ".join(f"{it} = excluded.{it}" for it in columns.split(", "))
        self.execute(
            f"INSERT INTO tables ({columns}) VALUES (?, ?, ?, ?, ?, ?, ?)"
            f" ON CONFLICT (id) DO UPDATE SET {updates}",
            # An old backup must not be swept at once.
            *(table_id, code, key, seq, max(used_at, time.time()), document, bool(in_match)),
        )
        self.execute("DELETE FROM deleted WHERE mark = ?", mark(table_id))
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
