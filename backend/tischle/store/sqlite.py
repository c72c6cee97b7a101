"""Tables in one SQLite file."""

import asyncio
import sqlite3
from dataclasses import astuple
from pathlib import Path
from typing import Any

from tischle.store.base import History, MatchRow, NewerDataError, NoteRow, Row, StoreError
from tischle.store.committer import Committer

# A file's `user_version` says how many of these it has had. Only ever append.
MIGRATIONS = [
    """
    CREATE TABLE tables (
        id TEXT PRIMARY KEY,
        code TEXT NOT NULL UNIQUE,
        create_key TEXT UNIQUE,
        seq INTEGER NOT NULL,
        used_at REAL NOT NULL,
        document BLOB NOT NULL
    );
    """,
    """
    CREATE TABLE notes (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        match_id TEXT NOT NULL,
        seq INTEGER NOT NULL,
        place INTEGER NOT NULL,
        stand_in INTEGER NOT NULL,
        note BLOB NOT NULL,
        PRIMARY KEY (table_id, match_id, seq, place)
    ) WITHOUT ROWID;
    CREATE TABLE matches (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        id TEXT NOT NULL,
        game TEXT NOT NULL,
        started_at REAL NOT NULL,
        ended_at REAL NOT NULL,
        document BLOB NOT NULL,
        PRIMARY KEY (table_id, id)
    );
    """,
]
_SELECT = "SELECT id, code, seq, used_at, document FROM tables"


def _connect(path: Path) -> sqlite3.Connection:
    path.parent.mkdir(parents=True, exist_ok=True)
    connection = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
    try:
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if version > len(MIGRATIONS):
            raise NewerDataError(f"{path} was written by a newer version of Tischle.")
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA foreign_keys = ON")
        # Always, not only for a deletion: each move frees the bytes of the document before it.
        connection.execute("PRAGMA secure_delete = ON")
        for number, script in enumerate(MIGRATIONS[version:], version + 1):
            connection.executescript(f"BEGIN; {script} PRAGMA user_version = {number}; COMMIT;")
    except Exception:
        connection.close()
        raise
    return connection


def _swap(db: sqlite3.Connection, row: Row, expected_seq: int, history: History) -> bool:
    if not db.execute(
        "UPDATE tables SET seq = ?, used_at = ?, document = ? WHERE id = ? AND seq = ?",
        (row.seq, row.used_at, row.document, row.id, expected_seq),
    ).rowcount:
        return False
    for place, note in enumerate(history.notes):
        db.execute(
            "INSERT INTO notes VALUES (?, ?, ?, ?, ?, ?)",
            (row.id, note.match_id, row.seq, place, note.stand_in, note.note),
        )
    if match := history.finished:
        db.execute("INSERT INTO matches VALUES (?, ?, ?, ?, ?, ?)", (row.id, *astuple(match)))
    return True


class SqliteStore:
    _committer: Committer

    def __init__(self, path: Path) -> None:
        self._path = path

    async def open(self) -> None:
        try:
            self._committer = Committer(await asyncio.to_thread(_connect, self._path))
        except (sqlite3.Error, OSError) as error:
            raise StoreError(f"{self._path} cannot be opened: {error}") from error

    async def close(self) -> None:
        await self._committer.close()

    async def create(self, row: Row, key: str | None) -> bool:
        return await self._changes_one(
            "INSERT INTO tables (id, code, create_key, seq, used_at, document)"
            " VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
            (row.id, row.code, key, row.seq, row.used_at, row.document),
        )

    async def by_code(self, code: str) -> Row | None:
        return await self._find(f"{_SELECT} WHERE code = ?", code)

    async def by_key(self, key: str) -> Row | None:
        return await self._find(f"{_SELECT} WHERE create_key = ?", key)

    async def swap(self, row: Row, expected_seq: int, history: History | None = None) -> bool:
        added = history or History()
        return await self._committer.write(lambda db: _swap(db, row, expected_seq, added))

    async def delete(self, table_id: str) -> bool:
        deleted = await self._changes_one("DELETE FROM tables WHERE id = ?", (table_id,))
        # The write-ahead log still holds the pages as they were.
        await self._all("PRAGMA wal_checkpoint(TRUNCATE)", ())
        return deleted

    async def match(self, table_id: str, match_id: str) -> MatchRow | None:
        found = await self._all(
            "SELECT id, game, started_at, ended_at, document FROM matches"
            " WHERE table_id = ? AND id = ?",
            (table_id, match_id),
        )
        return MatchRow(*found[0]) if found else None

    async def notes(self, table_id: str, match_id: str) -> list[NoteRow]:
        found = await self._all(
            "SELECT stand_in, note FROM notes"
            " WHERE table_id = ? AND match_id = ? ORDER BY seq, place",
            (table_id, match_id),
        )
        return [NoteRow(match_id, bool(stand_in), note) for stand_in, note in found]

    async def _all(self, query: str, values: tuple[str, ...]) -> list[Any]:
        return await self._committer.read(lambda db: db.execute(query, values).fetchall())

    async def _changes_one(self, query: str, values: tuple[object, ...]) -> bool:
        return await self._committer.write(lambda db: db.execute(query, values).rowcount == 1)

    async def _find(self, query: str, value: str) -> Row | None:
        found = await self._all(query, (value,))
        return Row(*found[0]) if found else None
