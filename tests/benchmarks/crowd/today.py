"""Today's game beside busy tables: many days that close at once, and the masters' answers."""

import asyncio
import secrets
import time
from random import Random

from tests.benchmarks.crowd import run
from tests.benchmarks.crowd.latency import P99_MS
from tests.benchmarks.crowd.party import Party
from tests.benchmarks.crowd.run import NAMES, Summary
from tests.benchmarks.crowd.seat import LeanSeat
from tests.benchmarks.crowd.usage import database_of, report, server_in
from tests.table.harness import FakeClock, House
from tests.table.stored import house_at
from tests.table.today.playing import finish
from tischle.store.base import History
from tischle.table.model import codes
from tischle.table.storage import outbox, repository

BUSY_TABLES = 100
MASTER_P99_MS = 300
# The stored days close at this time, until the benchmark writes its own midnight in its place.
FAR_AHEAD = 9_876_543_210.0


async def _store_open_days(file, tables):
    """Copies of a table at which four people have finished today's game."""
    house, now, rng = await House(clock=FakeClock(time.time())).create(), time.time(), Random(0)
    for name in NAMES:
        seat = await finish(house, await house.token_for(name))
    await house.tables.settle()
    played, notes = seat.room.table, [note for _, note in house.store.noted]
    played = played.but(day=played.day.but(closes_at=FAR_AHEAD), seq=0)
    async with house_at(file) as stored:
        while tables:
            table = played.but(id=secrets.token_hex(16), code=codes.new_code(rng))
            if await stored.store.create(repository.to_row(None, table, now), None):
                history = History(notes, jobs=outbox.wake_ups(table))
                await stored.store.swap(repository.to_row(None, table.but(seq=1), now), 0, history)
                tables -= 1


async def midnight(folder, tables=1000, seconds=30):
    """Only the moves count that were due while days were being closed."""
    server = server_in(folder)
    server.data.mkdir(parents=True, exist_ok=True)
    await _store_open_days(server.data / "tischle.sqlite3", tables)
    with server, database_of(server) as database:

        def closed():
            return database.execute("SELECT count(*) FROM matches").fetchone()[0]

        parties = await run.seat([server], min(tables, BUSY_TABLES))
        with database:
            database.execute(
                "UPDATE tables SET document = CAST(replace(document, ?, ?) AS BLOB)",
                (str(FAR_AHEAD), str(time.time())),
            )
            database.execute("UPDATE outbox SET due_at = 0 WHERE kind = 'wake'")
        began, playing = time.monotonic(), asyncio.create_task(run.play(parties, seconds))
        while closed() < tables and not playing.done():  # noqa: ASYNC110
            await asyncio.sleep(0.25)
        days, ended = closed(), time.monotonic()
        moves, faults = await playing
    beside = Summary.of([move for move in moves if move.due <= ended] or moves)
    return all(
        [
            report(f"{days} of {tables} days closed in {ended - began:.1f} s", days == tables),
            report(f"  The other tables: {beside}", beside.p99 <= P99_MS and not faults),
        ]
    )


class AttemptSeat(LeanSeat):
    """`waits` has the seconds from each state in which a master was to move to the next."""

    socket = "today/ws"

    def __init__(self, token, on_news):
        super().__init__(token, on_news)
        self.waits = []

    def _read(self, body):
        before = self.view
        seq = super()._read(body)
        if before and before["match"] and not before["turn"] and seq > self.seq:
            self.waits.append(time.monotonic() - self.seen_at)
        return seq

    @property
    def awaited(self):
        return super().awaited or self.view["table"]["phase"] == "finished"


async def _one_attempt(server):
    code = await asyncio.to_thread(server.create, "stichle")
    party = Party(code, [await asyncio.to_thread(server.join, code, "Ada")], AttemptSeat)
    await party.connect([server.port])
    [seat] = party.seats
    await party.command(seat, type="start")
    while await party.until(lambda: seat.awaited) or seat.view["turn"]:
        await party.move()
    party.leave()
    return seat.waits


async def masters(folder, tables=BUSY_TABLES, seconds=60):
    """One attempt at Stichle after another. At a pace of 0, a master makes no pause on purpose."""
    with server_in(folder, pace=0) as server:
        # The first one starts the workers.
        await _one_attempt(server)
        playing, waits = (
            asyncio.create_task(run.play(await run.seat([server], tables), seconds)),
            [],
        )
        while not playing.done():
            waits += await _one_attempt(server)
        moves, faults = await playing
    ms = sorted(1000 * wait for wait in waits)
    p50, p99 = ms[len(ms) // 2], ms[len(ms) * 99 // 100]
    report(f"{tables} busy tables: {Summary.of(moves)}")
    line = f"  {len(ms)} masters' moves: p50 {p50:.0f} ms, p99 {p99:.0f} ms, worst {ms[-1]:.0f} ms"
    return report(line, p99 <= MASTER_P99_MS and not faults)
