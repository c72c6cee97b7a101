"""The store's contract, in PostgreSQL. Each write is one statement that is safe to repeat."""

from collections.abc import Sequence
from dataclasses import asdict, astuple, replace
from typing import Any
from uuid import uuid4

from tischle.store import posts as sql
from tischle.store.base import (
    TOUCH_EVERY,
    Expiry,
    History,
    JobRow,
    MatchRow,
    NoteRow,
    PartRow,
    PostRow,
    Row,
)
from tischle.store.layout import mark
from tischle.store.postgres.database import Database
from tischle.store.postgres.peers import PostgresPeers, packed_step
from tischle.store.postgres.schema import CHANNEL, migrate

# How far a server may fall behind and still tell its players of every change.
STEPS_KEPT = 32
_MATCHES = "SELECT id, game, started_at, ended_at, document, season FROM matches"
_MEDIAN_USE = """SELECT used_at FROM tables ORDER BY used_at
    LIMIT 1 OFFSET (SELECT (count(*) - 1) / 2 FROM tables)"""
_EXPIRED = """(used_at < %(played)s OR (used_at < %(unused)s AND NOT in_match
    AND NOT EXISTS (SELECT 1 FROM matches WHERE table_id = tables.id)))"""
_DELETE = f"DELETE FROM tables WHERE id = %(id)s AND {{}} RETURNING pg_notify('{CHANNEL}', id)"
_DELETE_ON_PURPOSE = f"""WITH marked AS (
    INSERT INTO deleted SELECT %(mark)s FROM tables WHERE id = %(id)s ON CONFLICT DO NOTHING
) {_DELETE.format("true")}"""
_FIND = """SELECT id, code, seq, used_at, document, in_match, kinds, ids, parts FROM tables,
    LATERAL (SELECT array_agg(kind) kinds, array_agg(parts.id) ids, array_agg(parts.document) parts
    FROM parts WHERE table_id = tables.id) own WHERE {} = %s"""
_SWAP = f"""
WITH swapped AS (
    UPDATE tables
    SET seq = %(seq)s, used_at = greatest(used_at, %(used_at)s),
        document = coalesce(%(document)s, document), in_match = %(in_match)s
    WHERE id = %(id)s AND seq = %(expected)s RETURNING id, seq
), stepped AS (
    INSERT INTO steps (table_id, seq, mark, step) SELECT id, seq, %(mark)s, %(step)s FROM swapped
), trimmed AS (
    DELETE FROM steps USING swapped
    WHERE table_id = swapped.id AND steps.seq <= swapped.seq - {STEPS_KEPT}
) {{}}
SELECT pg_notify('{CHANNEL}', id || ' ' || seq) FROM swapped"""
# For each kind of row that a swap may bring: its columns' types, and what is done with `{rows}`.
_WRITES = {
    "put": (
        "text, text, bytea",
        """INSERT INTO parts SELECT swapped.id, given.* FROM swapped, {rows} AS given
        ON CONFLICT (table_id, kind, id) DO UPDATE SET document = excluded.document""",
    ),
    "dropped": (
        "text, text",
        """DELETE FROM parts USING swapped, {rows} AS given (kind, id)
        WHERE (table_id, parts.kind, parts.id) = (swapped.id, given.kind, given.id)""",
    ),
    "noted": (
        "text, boolean, bytea",
        """INSERT INTO notes SELECT id, match_id, seq, place - 1, stand_in, note
        FROM swapped, {rows} WITH ORDINALITY AS given (match_id, stand_in, note, place)""",
    ),
    "unnoted": (
        "text",
        """DELETE FROM notes USING swapped, {rows} AS given (id)
        WHERE table_id = swapped.id AND match_id = given.id""",
    ),
    "finished": (
        "text, text, float8, float8, bytea, integer",
        "INSERT INTO matches SELECT swapped.id, given.* FROM swapped, {rows} AS given",
    ),
    "rewritten": (
        "text, bytea",
        """UPDATE matches SET document = given.document FROM swapped, {rows} AS given (id, document)
        WHERE table_id = swapped.id AND matches.id = given.id""",
    ),
    "posted": (
        "text, text, text, float8, float8",
        "INSERT INTO posts SELECT swapped.id, given.*, 0 FROM swapped, {rows} AS given",
    ),
    "queued": (
        "text, text, text, text, float8",
        "INSERT INTO outbox SELECT given.* FROM swapped, {rows} AS given",
    ),
}


def _rows_of(row: Row, history: History) -> dict[str, list[tuple[Any, ...]]]:
    return {
        "put": [(it.kind, it.id, it.document) for it in row.parts if it.document is not None],
        "dropped": [(it.kind, it.id) for it in row.parts if it.document is None],
        "noted": [(it.match_id, it.stand_in, it.note) for it in history.notes],
        "unnoted": [(match_id,) for match_id in history.notes_dropped],
        "finished": [astuple(history.finished)] if history.finished else [],
        "rewritten": [(it.id, it.document) for it in history.rewritten],
        "posted": [astuple(post)[:5] for post in history.posts],
        "queued": [astuple(job) for job in history.jobs],
    }


class PostgresStore:
    def __init__(self, url: str) -> None:
        self._database = Database(url)
        self._run = self._database.run
        self.peers = PostgresPeers(self._database)

    async def open(self) -> None:
        with self._database.plain_errors():
            async with await self._database.connect() as connection, connection.transaction():
                await migrate(connection)
            await self.peers.start()
        await self._database.open()

    async def close(self) -> None:
        await self.peers.stop()
        await self._database.close()

    async def check(self) -> None:
        await self.peers.beat()

    async def create(self, row: Row, key: str | None) -> bool:
        faults = self._database.faults
        if await self._run(
            "INSERT INTO tables VALUES (%s, %s, %s, %s, %s, %s, %s)"
            " ON CONFLICT DO NOTHING RETURNING 1",
            (row.id, row.code, key, row.seq, row.used_at, row.document, row.in_match),
        ):
            return True
        repeated = self._database.faults != faults
        return repeated and await self._find("id", row.id) is not None

    async def count(self) -> int:
        return int((await self._run("SELECT count(*) FROM tables", ()))[0][0])

    async def by_code(self, code: str) -> Row | None:
        return await self._find("code", code)

    async def by_key(self, key: str) -> Row | None:
        return await self._find("create_key", key)

    async def swap(self, row: Row, expected_seq: int, history: History | None = None) -> bool:
        history, more = history or History(), ""
        values = {
            **{
                name: getattr(row, name)
                for name in ("id", "seq", "used_at", "document", "in_match")
            },
            "expected": expected_seq,
            "mark": uuid4(),
            "step": packed_step(row, history.events),
        }
        for name, rows in _rows_of(row, history).items():
            if rows:
                types, statement = _WRITES[name]
                arrays = [f"%({name}{at})s::{it}[]" for at, it in enumerate(types.split(", "))]
                unnested = f"unnest({', '.join(arrays)})"
                more += f", {name} AS ({statement.format(rows=unnested)})"
                values |= {f"{name}{at}": list(it) for at, it in enumerate(zip(*rows, strict=True))}
        if await self._run(_SWAP.format(more), values):
            return True
        # The winner may be this very call: a first try that was made, and whose answer was lost.
        mine = "SELECT 1 FROM steps WHERE table_id = %(id)s AND seq = %(seq)s AND mark = %(mark)s"
        return bool(await self._run(mine, values))

    async def delete(self, table_id: str) -> bool:
        return bool(await self._run(_DELETE_ON_PURPOSE, {"id": table_id, "mark": mark(table_id)}))

    async def touch(self, code: str, now: float) -> None:
        await self._run(
            "UPDATE tables SET used_at = %s WHERE code = %s AND used_at < %s",
            (now, code, now - TOUCH_EVERY),
        )

    async def median_use(self) -> float | None:
        found = await self._run(_MEDIAN_USE)
        return float(found[0][0]) if found else None

    async def expired(self, expiry: Expiry) -> list[str]:
        found = await self._run(f"SELECT id FROM tables WHERE {_EXPIRED}", asdict(expiry))
        return [table_id for (table_id,) in found]

    async def expire(self, table_id: str, expiry: Expiry) -> bool:
        return bool(await self._run(_DELETE.format(_EXPIRED), asdict(expiry) | {"id": table_id}))

    async def match(self, table_id: str, match_id: str) -> MatchRow | None:
        if "\0" in match_id:
            # It comes from an address, and PostgreSQL takes no such text.
            return None
        found = await self._run(f"{_MATCHES} WHERE table_id = %s AND id = %s", (table_id, match_id))
        return MatchRow(*found[0]) if found else None

    async def matches(self, table_id: str, season: int) -> list[MatchRow]:
        query = f"{_MATCHES} WHERE table_id = %s AND season = %s ORDER BY number"
        return [MatchRow(*found) for found in await self._run(query, (table_id, season))]

    async def notes(self, table_id: str, match_id: str) -> list[NoteRow]:
        found = await self._run(
            "SELECT match_id, stand_in, note FROM notes"
            " WHERE table_id = %s AND match_id = %s ORDER BY seq, place",
            (table_id, match_id),
        )
        return [NoteRow(*note) for note in found]

    async def jobs(self, now: float) -> list[JobRow]:
        query = "SELECT * FROM outbox WHERE due_at <= %s ORDER BY due_at"
        return [JobRow(*job) for job in await self._run(query, (now,))]

    async def finish_job(self, job_id: str) -> None:
        await self._run("DELETE FROM outbox WHERE id = %s", (job_id,))

    async def scrub(self, table_id: str) -> None:
        """Drops the steps before the present one. Dead rows are for PostgreSQL's vacuum."""
        await self._run(
            """DELETE FROM steps USING tables
            WHERE id = %s AND table_id = id AND steps.seq < tables.seq RETURNING 1""",
            (table_id,),
        )

    async def insights(self, table_id: str, season: int) -> dict[str, bytes]:
        query = """SELECT id, insights.document FROM matches JOIN insights USING (table_id)
            WHERE table_id = %s AND season = %s AND match_id = id"""
        return dict(await self._run(query, (table_id, season)))

    async def keep_insights(self, table_id: str, match_id: str, document: bytes) -> None:
        await self._run(
            """INSERT INTO insights SELECT table_id, id, %s FROM matches
            WHERE table_id = %s AND id = %s
            ON CONFLICT (table_id, match_id) DO UPDATE SET document = excluded.document
            RETURNING 1""",
            (document, table_id, match_id),
        )

    async def claim_posts(self, now: float, until: float) -> tuple[str, list[PostRow]] | None:
        for table_id, code in await self._shared(sql.NEXT_DUE, (now,)):
            found = await self._shared(sql.CLAIM, (until, table_id, now))
            return code, [PostRow(*post) for post in found]
        return None

    async def update_posts(self, posts: Sequence[PostRow]) -> None:
        for query, values in sql.updates(posts):
            await self._shared(query, values)

    async def posts(self, table_id: str) -> list[PostRow]:
        return [PostRow(*post) for post in await self._shared(sql.OF_TABLE, (table_id,))]

    async def _shared(self, query: str, values: tuple[object, ...]) -> list[Any]:
        return await self._run(query.replace("?", "%s"), values)

    async def _find(self, column: str, value: str) -> Row | None:
        for *row, kinds, ids, parts in await self._run(_FIND.format(column), (value,)):
            return replace(Row(*row), parts=list(map(PartRow, kinds or (), ids or (), parts or ())))
        return None
