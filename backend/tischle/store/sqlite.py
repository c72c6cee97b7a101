"""Tables in one SQLite file."""

import asyncio
import sqlite3
from pathlib import Path

from tischle.store.base import NewerDataError, Row, StoreError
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
        for number, script in enumerate(MIGRATIONS[version:], version + 1):
            connection.executescript(f"BEGIN; {script} PRAGMA user_version = {number}; COMMIT;")
    except Exception:
        connection.close()
        raise
    return connection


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

    async def swap(self, row: Row, expected_seq: int) -> bool:
        return await self._changes_one(
            "UPDATE tables SET seq = ?, used_at = ?, document = ? WHERE id = ? AND seq = ?",
            (row.seq, row.used_at, row.document, row.id, expected_seq),
        )

    async def _changes_one(self, query: str, values: tuple[object, ...]) -> bool:
        return await self._committer.write(lambda db: db.execute(query, values).rowcount == 1)

    async def _find(self, query: str, value: str) -> Row | None:
        found = await self._committer.read(lambda db: db.execute(query, (value,)).fetchone())
        return None if found is None else Row(*found)
