"""The store's contract, in PostgreSQL. Each write is one statement that is safe to repeat."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any
from uuid import uuid4

from tischle.store import posts as sql
from tischle.store.base import (
    TOUCH_EVERY,
    Expiry,
    History,
    MatchRow,
    MemberRow,
    NoteRow,
    PostRow,
    Row,
)
from tischle.store.layout import mark
from tischle.store.postgres.database import Database
from tischle.store.postgres.peers import PostgresPeers
from tischle.store.postgres.schema import CHANNEL, migrate

# How far a server may fall behind and still tell its players of every change.
STEPS_KEPT = 32
_SELECT = "SELECT id, code, seq, used_at, document, in_match FROM tables"
_MATCHES = "SELECT id, game, started_at, ended_at, document, season FROM matches"
_MEDIAN_USE = """SELECT used_at FROM tables ORDER BY used_at
    LIMIT 1 OFFSET (SELECT (count(*) - 1) / 2 FROM tables)"""
_EXPIRED = """(used_at < %(played)s OR (used_at < %(unused)s AND NOT in_match
    AND NOT EXISTS (SELECT 1 FROM matches WHERE table_id = tables.id)))"""
_DELETE = f"DELETE FROM tables WHERE id = %(id)s AND {{}} RETURNING pg_notify('{CHANNEL}', id)"
_DELETE_ON_PURPOSE = f"""WITH marked AS (
    INSERT INTO deleted SELECT %(mark)s FROM tables WHERE id = %(id)s ON CONFLICT DO NOTHING
) {_DELETE.format("true")}"""
_SWAP = f"""
WITH swapped AS (
    UPDATE tables
    SET seq = %(seq)s, used_at = greatest(used_at, %(used_at)s), document = %(document)s,
        in_match = %(in_match)s
    WHERE id = %(id)s AND seq = %(expected)s RETURNING id, seq
), stepped AS (
    INSERT INTO steps SELECT id, seq, %(mark)s, %(document)s, %(events)s FROM swapped
), trimmed AS (
    DELETE FROM steps USING swapped
    WHERE table_id = swapped.id AND steps.seq <= swapped.seq - {STEPS_KEPT}
), noted AS (
    INSERT INTO notes SELECT id, match_id, seq, place - 1, stand_in, note
    FROM swapped, unnest(%(match_ids)s::text[], %(stand_ins)s::boolean[], %(notes)s::bytea[])
    WITH ORDINALITY AS given (match_id, stand_in, note, place)
) {{}}
SELECT pg_notify('{CHANNEL}', id || ' ' || seq) FROM swapped"""
_FINISHED = """, finished AS (
    INSERT INTO matches SELECT id, %(match_id)s, %(match_game)s, %(match_started_at)s,
    %(match_ended_at)s, %(match_document)s, %(match_season)s FROM swapped
)"""
_POSTED = """, posted AS (
    INSERT INTO posts SELECT id, %(post_id)s, %(post_kind)s, %(post_match_id)s, %(post_made_at)s,
    %(post_due_at)s, 0 FROM swapped
)"""
_MEMBERS = """, shelved AS (
    INSERT INTO members SELECT swapped.id, given.*
    FROM swapped, unnest(%(member_ids)s::text[], %(keys)s::text[], %(members)s::bytea[]) AS given
    ON CONFLICT (table_id, id) DO UPDATE SET keys = excluded.keys, document = excluded.document
), dropped AS (
    DELETE FROM members USING swapped
    WHERE table_id = swapped.id AND members.id = ANY(%(dropped)s::text[])
), rewritten AS (
    UPDATE matches SET document = given.document
    FROM swapped, unnest(%(past_ids)s::text[], %(pasts)s::bytea[]) AS given (id, document)
    WHERE table_id = swapped.id AND matches.id = given.id
)"""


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

    async def gather(self) -> None:
        """No write waits for another here."""

    async def swap(self, row: Row, expected_seq: int, history: History | None = None) -> bool:
        added = history or History()
        values = asdict(row) | {
            "expected": expected_seq,
            "mark": uuid4(),
            "events": added.events,
            "match_ids": [note.match_id for note in added.notes],
            "stand_ins": [note.stand_in for note in added.notes],
            "notes": [note.note for note in added.notes],
        }
        more = ""
        if added.finished:
            more += _FINISHED
            values |= {f"match_{name}": value for name, value in asdict(added.finished).items()}
        if added.post:
            more += _POSTED
            values |= {f"post_{name}": value for name, value in asdict(added.post).items()}
        if added.members or added.members_dropped or added.rewritten:
            more += _MEMBERS
            values |= {
                "member_ids": [member.id for member in added.members],
                "keys": [member.keys for member in added.members],
                "members": [member.document for member in added.members],
                "dropped": list(added.members_dropped),
                "past_ids": [match.id for match in added.rewritten],
                "pasts": [match.document for match in added.rewritten],
            }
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

    async def members(self, table_id: str, key: str | None = None) -> list[MemberRow]:
        found = await self._run(
            "SELECT id, keys, document FROM members WHERE table_id = %s AND strpos(keys, %s) > 0",
            (table_id, " " if key is None else f" {key} "),
        )
        return [MemberRow(*member) for member in found]

    async def matches_with(
        self, table_id: str, text: bytes, after: str, limit: int
    ) -> list[MatchRow]:
        found = await self._run(
            f"{_MATCHES} WHERE table_id = %s AND id > %s AND position(%s IN document) > 0"
            " ORDER BY id LIMIT %s",
            (table_id, after, text, limit),
        )
        return [MatchRow(*match) for match in found]

    async def scrub(self, table_id: str) -> None:
        """Drops the documents before the present one. Dead rows are for PostgreSQL's vacuum."""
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
        found = await self._run(f"{_SELECT} WHERE {column} = %s", (value,))
        return Row(*found[0]) if found else None
