"""One server among others: it listens for their changes, and says that it lives and who is here."""

import asyncio
import logging
import time
from contextlib import suppress
from datetime import datetime
from uuid import UUID, uuid4

import msgpack

from tischle.store.base import PartRow, Row, StoreError
from tischle.store.peers import Follower, News, Step
from tischle.store.postgres.database import Connection, Database, ask
from tischle.store.postgres.pulses import LIVES_FOR, Pulses
from tischle.store.postgres.schema import CHANNEL

BEAT_EVERY = 2.0
BURIED_AFTER = 3600.0
POLL_EVERY = 5.0
TIDY_EVERY = 600.0
RETRY_AFTER = 0.25
_BEAT = f"""INSERT INTO servers VALUES (%s, now() + interval '{LIVES_FOR} seconds')
    ON CONFLICT (id) DO UPDATE SET alive_until = excluded.alive_until"""
_BEATS = "SELECT id, alive_until, alive_until > now() FROM servers"
_SILENT = "(id, alive_until) IN (SELECT * FROM unnest(%s::uuid[], %s::timestamptz[]))"
_BURY = f"""WITH dead AS (DELETE FROM servers WHERE id = %s OR {_SILENT} RETURNING id)
    DELETE FROM presence WHERE server_id IN (SELECT id FROM dead)"""
_LATEST_STEPS = "SELECT table_id, max(seq) FROM steps GROUP BY table_id"
# No server is minutes behind, and a sleeping table should take up only its own rows.
_FORGET_STEPS = """DELETE FROM steps USING unnest(%s::text[], %s::bigint[]) AS idle (id, seq)
    WHERE table_id = idle.id AND steps.seq <= idle.seq"""
_ANNOUNCE = f"""
WITH given AS (
    SELECT id, here FROM unnest(%(ids)s::text[], %(here)s::bytea[]) AS given (id, here)
    JOIN tables USING (id) FOR KEY SHARE OF tables
), emptied AS (
    DELETE FROM presence USING given
    WHERE table_id = given.id AND server_id = %(me)s AND given.here IS NULL
), filled AS (
    INSERT INTO presence SELECT id, %(me)s, here FROM given WHERE here IS NOT NULL
    ON CONFLICT (table_id, server_id) DO UPDATE SET here = excluded.here
) SELECT pg_notify('{CHANNEL}', id) FROM given"""
_NEWS = f"""
SELECT tables.seq, steps.seq, steps.step, ARRAY(
    SELECT here FROM presence
    WHERE table_id = tables.id AND server_id <> %s
    AND server_id IN (SELECT id FROM servers WHERE NOT {_SILENT})
) FROM tables LEFT JOIN steps ON table_id = tables.id AND steps.seq > %s
WHERE tables.id = %s ORDER BY steps.seq"""
log = logging.getLogger(__name__)


def packed_step(row: Row, events: bytes) -> bytes:
    parts = [(part.kind, part.id, part.document) for part in row.parts]
    return msgpack.packb((row.document, parts, events))


def _unpacked_step(seq: int, packed: bytes) -> Step:
    document, parts, events = msgpack.unpackb(packed)
    return Step(seq, document, [PartRow(*part) for part in parts], events)


class PostgresPeers:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._me = uuid4()
        self._followers: dict[str, Follower] = {}
        self._here: dict[str, bytes] = {}
        self._unsent: set[str] = set()
        self._to_send = asyncio.Event()
        self._pulses = Pulses()
        self._living: set[UUID] = set()
        self._latest_steps: set[tuple[str, int]] = set()
        self._beaten_at = time.monotonic()
        self._mended = 0
        self._tasks: list[asyncio.Task[None]] = []

    @property
    def outages(self) -> int:
        self._notice_silence()
        return self._database.faults

    def follow(self, table_id: str, follower: Follower) -> None:
        self._followers[table_id] = follower

    def unfollow(self, table_id: str) -> None:
        self._followers.pop(table_id, None)
        self.announce(table_id, None)

    def announce(self, table_id: str, presence: bytes | None) -> None:
        if presence == self._here.get(table_id):
            return
        if presence is None:
            del self._here[table_id]
        else:
            self._here[table_id] = presence
        self._unsent.add(table_id)
        self._to_send.set()

    async def news(self, table_id: str, after_seq: int) -> News | None:
        values = self._me, *self._silent_for(LIVES_FOR), after_seq, table_id
        found = await self._database.run(_NEWS, values)
        if not found:
            return None
        steps = [_unpacked_step(*row[1:3]) for row in found if row[1] is not None]
        return News(found[0][0], steps, found[0][3])

    async def beat(self) -> None:
        await self._database.run(_BEAT, (self._me,))

    async def start(self) -> None:
        self._beaten_at = time.monotonic()
        first = await self._connect()
        jobs = self._listen(first), self._send(), self._tidy_forever()
        self._tasks = [asyncio.create_task(job) for job in jobs]

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        with suppress(StoreError):
            await self._database.run(_BURY, (self._me, [], []))

    async def tidy(self) -> None:
        """A table is idle if it has not changed since the last call. No wall clock is asked."""
        await self._database.run(_BURY, (None, *self._silent_for(BURIED_AFTER)))
        latest = set(await self._database.run(_LATEST_STEPS))
        idle, self._latest_steps = dict(latest & self._latest_steps), latest
        await self._database.run(_FORGET_STEPS, (list(idle), list(idle.values())))

    def _silent_for(self, seconds: float) -> tuple[list[UUID], list[datetime]]:
        silent = self._pulses.silent_for(seconds)
        return list(silent), list(silent.values())

    async def _tidy_forever(self) -> None:
        while True:
            await asyncio.sleep(TIDY_EVERY)
            with suppress(StoreError):
                await self.tidy()

    def _notice_silence(self) -> None:
        """A frozen database, or a frozen server, raises no error but is an outage all the same."""
        if time.monotonic() - self._beaten_at > LIVES_FOR:
            self._beaten_at = time.monotonic()
            self._database.faults += 1

    async def _connect(self) -> Connection:
        connection = await self._database.connect()
        try:
            await ask(connection, f"LISTEN {CHANNEL}")
            await ask(connection, _BEAT, (self._me,))
            self._pulses.take(await ask(connection, _BEATS))
        except BaseException:
            await connection.close()
            raise
        return connection

    async def _listen(self, connection: Connection) -> None:
        while True:
            try:
                with self._database.plain_errors():
                    await self._hear(connection)
            except StoreError as error:
                log.error("The database is lost. %s", error)
            finally:
                await connection.close()
            while connection.closed:
                self._database.faults += 1
                await asyncio.sleep(RETRY_AFTER)
                with suppress(StoreError), self._database.plain_errors():
                    connection = await self._connect()
            log.info("The database is back.")

    async def _hear(self, connection: Connection) -> None:
        """Beats go over the listening connection, so that it cannot die unnoticed."""
        polled_at = time.monotonic()
        while True:
            await self._beat_and_count(connection)
            if time.monotonic() - polled_at >= POLL_EVERY:
                polled_at = time.monotonic()
                await self._poll(connection)
            async for notice in connection.notifies(timeout=BEAT_EVERY):
                table_id, _, seq = notice.payload.partition(" ")
                self._nudge(table_id, int(seq) if seq.isdecimal() else None)

    async def _beat_and_count(self, connection: Connection) -> None:
        await ask(connection, _BEAT, (self._me,))
        self._pulses.take(beats := await ask(connection, _BEATS))
        living = {server for server, *_ in beats} - self._pulses.silent_for(LIVES_FOR).keys()
        outages, self._beaten_at = self.outages, time.monotonic()
        if outages != self._mended:
            # After a long one, the others have cleared this server's rows away.
            self._unsent.update(self._here)
            self._to_send.set()
        if (outages, living) != (self._mended, self._living):
            self._mended, self._living = outages, living
            for table_id in list(self._followers):
                self._nudge(table_id, None)

    async def _poll(self, connection: Connection) -> None:
        followed = list(self._followers)
        query = "SELECT id, seq FROM tables WHERE id = ANY(%s)"
        stored = dict(await ask(connection, query, (followed,)))
        for table_id in followed:
            self._nudge(table_id, stored.get(table_id))

    def _nudge(self, table_id: str, seq: int | None) -> None:
        if follower := self._followers.get(table_id):
            follower.nudge(seq)

    async def _send(self) -> None:
        """Outlives the rooms, or someone who left during an outage would stay online for good."""
        while await self._to_send.wait():
            self._to_send.clear()
            ids, self._unsent = list(self._unsent), set()
            values = {"me": self._me, "ids": ids, "here": [self._here.get(it) for it in ids]}
            try:
                await self._database.run(_ANNOUNCE, values)
            except StoreError:
                self._unsent.update(ids)
                self._to_send.set()
                await asyncio.sleep(RETRY_AFTER)
