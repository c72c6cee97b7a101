"""Tables in one SQLite file."""

import asyncio
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any, TypeAlias

from tischle.store import posts as sql
from tischle.store.base import (
    TOUCH_EVERY,
    Expiry,
    History,
    JobRow,
    MatchRow,
    NewerDataError,
    NoteRow,
    PartRow,
    PostRow,
    Row,
    StoreError,
)
from tischle.store.committer import Committer
from tischle.store.connection import Connection
from tischle.store.eraser import Eraser
from tischle.store.layout import mark
from tischle.store.scratch import tidy
from tischle.store.sqlite_swaps import swap_all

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
    """
    ALTER TABLE matches ADD COLUMN season INTEGER NOT NULL DEFAULT 1;
    CREATE INDEX matches_by_season ON matches (table_id, season);
    ALTER TABLE tables ADD COLUMN in_match INTEGER NOT NULL DEFAULT 0;
    UPDATE tables SET in_match = NOT instr(CAST(document AS TEXT), '"match":null');
    """,
    """
    CREATE TABLE insights (
        table_id TEXT NOT NULL,
        match_id TEXT NOT NULL,
        document BLOB NOT NULL,
        PRIMARY KEY (table_id, match_id),
        FOREIGN KEY (table_id, match_id) REFERENCES matches ON DELETE CASCADE
    );
    """,
    """
    CREATE TABLE members (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        id TEXT NOT NULL,
        keys TEXT NOT NULL,
        document BLOB NOT NULL,
        PRIMARY KEY (table_id, id)
    );
    CREATE TABLE posts (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        id TEXT PRIMARY KEY,
        kind TEXT NOT NULL,
        match_id TEXT,
        made_at REAL NOT NULL,
        due_at REAL,
        tries INTEGER NOT NULL,
        tried_at REAL,
        failure TEXT
    );
    CREATE INDEX posts_by_table ON posts (table_id);
    CREATE INDEX posts_due ON posts (due_at);
    UPDATE tables SET in_match = 1
    WHERE CAST(document AS TEXT) GLOB '*"joined_with":"*"joined_with":"*';
    """,
    """
    CREATE TABLE deleted (mark TEXT PRIMARY KEY) WITHOUT ROWID;
    -- Whatever happened after the first person had joined may have been setting it up.
    UPDATE tables SET in_match = 1 WHERE seq > 1;
    CREATE TABLE parts (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        kind TEXT NOT NULL,
        id TEXT NOT NULL,
        document BLOB NOT NULL,
        PRIMARY KEY (table_id, kind, id)
    );
    INSERT INTO parts SELECT table_id, 'members', id, document FROM members;
    DROP TABLE members;
    CREATE TABLE outbox (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        id TEXT PRIMARY KEY,
        kind TEXT NOT NULL,
        text TEXT NOT NULL,
        due_at REAL NOT NULL
    );
    CREATE INDEX outbox_due ON outbox (due_at);
    CREATE INDEX outbox_by_table ON outbox (table_id);
    """,
]
# The first with RETURNING, by which posts are claimed.
OLDEST_SQLITE = (3, 35)
# Files older than this were written without `secure_delete`.
_ZEROED_SINCE = 3
# After a failure, room for a few bytes does not show that there is room for a move.
_PROBE_BYTES, _PROBE_BYTES_AFTER_FAILURE = 1, 256_000
_SELECT = "SELECT id, code, seq, used_at, document, in_match FROM tables"
_MATCHES = "SELECT id, game, started_at, ended_at, document, season FROM matches"
_MEDIAN_USE = """SELECT used_at FROM tables WHERE seq >= 0 ORDER BY used_at
    LIMIT 1 OFFSET (SELECT (count(*) - 1) / 2 FROM tables WHERE seq >= 0)"""
_EXPIRED = """(used_at < :played OR (used_at < :unused AND NOT in_match
    AND NOT EXISTS (SELECT 1 FROM matches WHERE table_id = tables.id)))"""
# Nothing finds or swaps such a row, and it has expired: a sweep ends what a crash broke off.
_RETIRE = """UPDATE tables SET code = id, create_key = NULL, seq = -1, used_at = -9e999,
    document = x'' WHERE id = :id"""
Values: TypeAlias = tuple[object, ...] | dict[str, object]


def _version(connection: sqlite3.Connection, path: Path) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise NewerDataError(f"{path} was written by a newer version of Tischle.")
    return version


def _migrate(connection: Connection, path: Path) -> None:
    with connection.alone():
        # Another process may have done it while this one waited for its turn.
        version = _version(connection, path)
        for number, script in enumerate(MIGRATIONS[version:], version + 1):
            connection.executescript(f"BEGIN; {script} PRAGMA user_version = {number}; COMMIT;")
        if 0 < version < _ZEROED_SINCE:
            connection.execute("VACUUM")


def connect(path: Path) -> Connection:
    """Makes the file if it is missing, and brings its schema up to date."""
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        needed = ".".join(map(str, OLDEST_SQLITE))
        raise StoreError(
            f"Tischle needs SQLite {needed} or later, and this Python has {sqlite3.sqlite_version}."
        )
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        # It holds every hand. SQLite gives its logs the same mode.
        path.touch(0o600)
    elif Path(f"{path}-wal").exists():
        # Closing a connection that may write would fold a newer version's log into its file.
        with closing(Connection(path, "ro")) as look:
            _version(look, path)
    connection = Connection(path)
    try:
        version = _version(connection, path)
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")
        # On macOS a plain fsync leaves the bytes in the drive's cache. Other systems ignore it.
        connection.execute("PRAGMA fullfsync = ON")
        connection.execute("PRAGMA foreign_keys = ON")
        # Always, not only for a deletion: each move frees the bytes of the document before it.
        connection.execute("PRAGMA secure_delete = ON")
        if version < len(MIGRATIONS):
            _migrate(connection, path)
    except Exception:
        connection.close()
        raise
    return connection


def _find(db: sqlite3.Connection, column: str, value: str) -> Row | None:
    # In one transaction, since an operator's command may write between the two.
    db.execute("BEGIN")
    with db:
        for *row, in_match in db.execute(f"{_SELECT} WHERE {column} = ?", (value,)).fetchall():
            query = "SELECT kind, id, document FROM parts WHERE table_id = ? ORDER BY rowid"
            parts = [PartRow(*part) for part in db.execute(query, row[:1])]
            return replace(Row(*row), in_match=bool(in_match), parts=parts)
    return None


def _delete(db: sqlite3.Connection, table_id: str) -> bool:
    if not db.execute(f"{_RETIRE} AND seq >= 0", {"id": table_id}).rowcount:
        return False
    db.execute("REPLACE INTO deleted VALUES (?)", (mark(table_id),))
    return True


def _probe(db: sqlite3.Connection, size: int) -> None:
    """A write that reaches the disk and leaves nothing."""
    db.execute(
        "INSERT INTO tables (id, code, seq, used_at, document) VALUES ('', '', 0, 0, zeroblob(?))",
        (size,),
    )
    db.execute("DELETE FROM tables WHERE id = ''")


class SqliteStore:
    _committer: Committer
    _long_reads: Committer
    """A connection and a thread of their own, so that no move queues behind a season."""
    _eraser: Eraser

    def __init__(self, path: Path, beside_server: bool = False) -> None:
        self._path = path
        self._beside_server = beside_server
        self._failures_healed = 0

    async def open(self) -> None:
        try:
            await asyncio.to_thread(tidy, self._path)
            self._committer = Committer(await asyncio.to_thread(connect, self._path))
            self._long_reads = Committer(await asyncio.to_thread(connect, self._path))
        except (sqlite3.Error, OSError) as error:
            raise StoreError(f"{self._path} cannot be opened: {error}") from error
        self._eraser = Eraser(self._path, self._committer)

    async def close(self) -> None:
        await self._eraser.close(self._beside_server)
        await self._long_reads.close()
        await self._committer.close()

    async def check(self) -> None:
        failures = self._committer.failures
        size = _PROBE_BYTES if failures == self._failures_healed else _PROBE_BYTES_AFTER_FAILURE
        await self._committer.write(lambda db: _probe(db, size))
        self._failures_healed = failures

    async def create(self, row: Row, key: str | None) -> bool:
        return await self._changes(
            "INSERT INTO tables (id, code, create_key, seq, used_at, document, in_match)"
            " VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
            (row.id, row.code, key, row.seq, row.used_at, row.document, row.in_match),
        )

    async def count(self) -> int:
        return int((await self._many("SELECT count(*) FROM tables", ()))[0][0])

    async def by_code(self, code: str) -> Row | None:
        return await self._committer.read(lambda db: _find(db, "code", code))

    async def by_key(self, key: str) -> Row | None:
        return await self._committer.read(lambda db: _find(db, "create_key", key))

    async def swap(self, row: Row, expected_seq: int, history: History | None = None) -> bool:
        return await self._committer.write_with(swap_all, (row, expected_seq, history or History()))

    async def delete(self, table_id: str) -> bool:
        deleted = await self._committer.write(lambda db: _delete(db, table_id))
        if deleted:
            await self._eraser.erase(table_id, rewrite_soon=True)
        return deleted

    async def touch(self, code: str, now: float) -> None:
        await self._changes(
            "UPDATE tables SET used_at = ? WHERE code = ? AND used_at < ?",
            (now, code, now - TOUCH_EVERY),
        )

    async def median_use(self) -> float | None:
        found = await self._many(_MEDIAN_USE, ())
        return float(found[0][0]) if found else None

    async def expired(self, expiry: Expiry) -> list[str]:
        found = await self._many(f"SELECT id FROM tables WHERE {_EXPIRED}", asdict(expiry))
        return [table_id for (table_id,) in found]

    async def expire(self, table_id: str, expiry: Expiry) -> bool:
        expired = await self._changes(
            f"{_RETIRE} AND {_EXPIRED}", asdict(expiry) | {"id": table_id}
        )
        if expired:
            await self._eraser.erase(table_id, rewrite_soon=False)
        return expired

    async def match(self, table_id: str, match_id: str) -> MatchRow | None:
        found = await self._all(f"{_MATCHES} WHERE table_id = ? AND id = ?", (table_id, match_id))
        return MatchRow(*found[0]) if found else None

    async def matches(self, table_id: str, season: int) -> list[MatchRow]:
        query = f"{_MATCHES} WHERE table_id = ? AND season = ? ORDER BY rowid"
        return [MatchRow(*found) for found in await self._many(query, (table_id, season))]

    async def notes(self, table_id: str, match_id: str) -> list[NoteRow]:
        found = await self._all(
            "SELECT stand_in, note FROM notes"
            " WHERE table_id = ? AND match_id = ? ORDER BY seq, place",
            (table_id, match_id),
        )
        return [NoteRow(match_id, bool(stand_in), note) for stand_in, note in found]

    async def jobs(self, now: float) -> list[JobRow]:
        query = "SELECT * FROM outbox WHERE due_at <= ? ORDER BY due_at"
        return [JobRow(*job) for job in await self._many(query, (now,))]

    async def finish_job(self, job_id: str) -> None:
        await self._changes("DELETE FROM outbox WHERE id = ?", (job_id,))

    async def scrub(self, table_id: str) -> None:
        await self._eraser.scrub()

    async def insights(self, table_id: str, season: int) -> dict[str, bytes]:
        query = """SELECT id, insights.document FROM matches JOIN insights USING (table_id)
            WHERE table_id = ? AND season = ? AND match_id = id"""
        return dict(await self._many(query, (table_id, season)))

    async def keep_insights(self, table_id: str, match_id: str, document: bytes) -> None:
        await self._changes(
            "REPLACE INTO insights SELECT table_id, id, ? FROM matches"
            " WHERE table_id = ? AND id = ?",
            (document, table_id, match_id),
        )

    async def claim_posts(self, now: float, until: float) -> tuple[str, list[PostRow]] | None:
        if not (due := await self._many(sql.NEXT_DUE, (now,))):
            return None
        [(table_id, code)] = due
        values = until, table_id, now
        found = await self._committer.write(lambda db: db.execute(sql.CLAIM, values).fetchall())
        return code, [PostRow(*post) for post in found]

    async def update_posts(self, posts: Sequence[PostRow]) -> None:
        def update(db: sqlite3.Connection) -> None:
            for query, values in sql.updates(posts):
                db.execute(query, values).fetchall()

        await self._committer.write(update)

    async def posts(self, table_id: str) -> list[PostRow]:
        return [PostRow(*post) for post in await self._all(sql.OF_TABLE, (table_id,))]

    async def _all(self, query: str, values: Values) -> list[Any]:
        return await self._committer.read(lambda db: db.execute(query, values).fetchall())

    async def _many(self, query: str, values: Values) -> list[Any]:
        return await self._long_reads.read(lambda db: db.execute(query, values).fetchall())

    async def _changes(self, query: str, values: Values) -> bool:
        return await self._committer.write(lambda db: db.execute(query, values).rowcount > 0)
