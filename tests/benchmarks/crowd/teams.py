"""Whole teams at one table: what they are sent, how soon they are answered, and what they cost."""

import asyncio
import time
from contextlib import ExitStack
from itertools import count
from random import Random
from statistics import median

import msgpack

from tests.benchmarks.crowd import run
from tests.benchmarks.crowd.latency import P99_MS
from tests.benchmarks.crowd.party import Move
from tests.benchmarks.crowd.release import both_servers, compared
from tests.benchmarks.crowd.run import Summary
from tests.benchmarks.crowd.seat import LeanSeat, Seat
from tests.benchmarks.crowd.usage import database_of, report, server_in
from tischle.api.ws.socket_limits import MAX_ANONYMOUS
from tischle.games.wuerfle.scoring import BOXES
from tischle.table.rules.seating import MAX_WATCHERS

TEAM = 30
PHONE_BYTES = 1e6
LEAN_SHARE = 0.25
# Of what the last release takes.
THIRTIES_SHARE, AT_ONCE_SHARE, WRITTEN_SHARE = 0.4, 0.33, 0.25
# The lobby's guess for a turn: what a person thinks, and what is shown.
TURN_SECONDS = 12 + 6.7


class Phone:
    """A person at Würfle together, who plays as soon and as fast as they like."""

    _ids = count()

    async def connect(self, server, code, token):
        self._news = asyncio.Event()
        self.seat = await LeanSeat.open(server.port, code, token, self._news.set)
        await self.until(lambda: self.seat.view)
        return self

    async def until(self, met):
        while not met():
            assert not self.seat.dropped
            self._news.clear()
            await self._news.wait()

    async def command(self, **fields):
        self.seat.answer, began = None, time.monotonic()
        self.seat.send(fields | {"id": f"{next(self._ids):032x}"})
        await self.until(lambda: self.seat.answer)
        return Move(began, time.monotonic() - began, self.seat.take_own_throw())

    def _turn(self, rng):
        """Three flicks, and four dice kept on the way, each with a tap of its own."""
        for kept in ((), (1, 2), (3, 4)):
            for dice in kept:
                yield {"kind": "keep", "kept": [die < dice for die in range(5)]}
            yield {
                "kind": "throw",
                "flick": {"x": 0.0, "y": -2.0, "vx": rng.uniform(-5, 5), "vy": 14.0},
            }
        best = max(self.seat.view["match"]["options"], key=lambda option: option["points"])
        yield {"kind": "write", "column": best["column"], "box": best["box"]}

    async def play(self, rng, turn_seconds, moves):
        """Whoever has written watches the last seat that still plays."""
        seat = self.seat
        while True:
            await self.until(lambda: seat.awaited or seat.view["table"]["result"])
            if not seat.awaited:
                return
            seat.send({"type": "watch", "seats": []})
            for move in self._turn(rng):
                await asyncio.sleep(turn_seconds / 8 * rng.uniform(0.2, 1.8))
                moves.append(await self.command(type="move", turn=seat.view["turn"], move=move))
                assert seat.answer["type"] == "ack", seat.answer
            playing = [at for at, it in enumerate(seat.view["table"]["seats"]) if it["awaited"]]
            seat.send({"type": "watch", "seats": playing[-1:]})


async def _team(server, **settings):
    """The phones at a match that has begun, beside a big screen."""
    code = server.create(turns="together", **settings)
    tokens = [server.join(code, f"Colleague {number}") for number in range(TEAM)]
    *phones, _ = [await Phone().connect(server, code, token) for token in [*tokens, None]]
    await phones[0].command(type="start")
    return phones


async def _thirties(server, tables, seconds):
    phones, moves, rng = [], [], Random(1)
    for _ in range(tables):
        phones += await _team(server)
    playing = [asyncio.create_task(phone.play(rng, TURN_SECONDS, moves)) for phone in phones]
    ended, _ = await asyncio.wait(playing, timeout=seconds, return_when="FIRST_EXCEPTION")
    assert not [task.exception() for task in ended if task.exception()]
    for task in playing:
        task.cancel()
    return Summary.of(moves)


async def thirties(folder, tables=10, seconds=90):
    p99s = []
    for server in both_servers(folder):
        with server:
            p99s.append((summary := await _thirties(server, tables, seconds)).p99)
        report(f"{tables} tables of {TEAM} for {seconds} s, {server.folder.name}: {summary}")
    return compared("p99", "ms", *p99s, THIRTIES_SHARE)


async def _all_move(phones, **move):
    """The milliseconds until the last has its answer."""
    sent = (it.command(type="move", turn=it.seat.view["turn"], move=move) for it in phones)
    began = time.monotonic()
    await asyncio.gather(*sent)
    assert all(phone.seat.answer["type"] == "ack" for phone in phones)
    return 1000 * (time.monotonic() - began)


def _bytes_of_a_move(server):
    """The rows that a move replaces: the table's document then, its match and a device now."""
    with database_of(server) as database:
        query = "SELECT length(document) FROM tables"
        if server.folder.name == "today":
            query = """SELECT max(length(document)) FROM parts
                WHERE kind IN ('matches', 'devices') GROUP BY kind"""
        return sum(size for (size,) in database.execute(query))


async def at_once(folder):
    """Thirty keep a die in the same instant, in each round of a match. The servers take turns."""
    with ExitStack() as stack:
        servers = map(stack.enter_context, both_servers(folder))
        sides = [(server, await _team(server, minutes=10), [], []) for server in servers]
        for box in BOXES[:-1]:
            for server, phones, waits, sizes in sides:
                for phone in phones:
                    await phone.until(lambda phone=phone: phone.seat.awaited)
                await _all_move(phones, kind="throw")
                await asyncio.sleep(1)
                waits.append(await _all_move(phones, kind="keep", kept=[True] + 4 * [False]))
                await _all_move(phones[: TEAM // 2], kind="write", column=0, box=box)
                sizes.append(_bytes_of_a_move(server) / 1000)
                await _all_move(phones[TEAM // 2 :], kind="write", column=0, box=box)
    waits, sizes = ([median(side[at]) for side in sides] for at in (2, 3))
    return all(
        [
            compared(f"The last answer to {TEAM} keeps", "ms", *waits, AT_ONCE_SHARE),
            compared(f"Written for a move at {TEAM} seats", "KB", *sizes, WRITTEN_SHARE),
        ]
    )


def _without_recordings(frame):
    events = msgpack.unpackb(frame).get("events", [])
    return len(frame) - sum(len(msgpack.packb(event.get("recording"))) for event in events)


async def _bytes_a_move(server, kind):
    """Over one whole match of each game, to all four seats."""
    sizes, moves = [], 0
    for party in await run.seat([server], 2, kind=kind):
        while party.seats[0].view["table"]["phase"] == "playing":
            await party.move()
            moves += 1
            sizes += [_without_recordings(seat.state) for seat in party.seats]
    return sum(sizes) / moves


async def traffic(folder):
    with server_in(folder) as server:
        whole, lean = [await _bytes_a_move(server, kind) for kind in (Seat, LeanSeat)]
        line = f"A move at four seats: {lean:.0f} bytes, {lean / whole:.0%} of {whole:.0f}"
        met = [report(line, lean / whole <= LEAN_SHARE)]
        for settings in ({"minutes": 10}, {"clock": 25, "same_dice": True}):
            phones, rng = await _team(server, **settings), Random(2)
            await asyncio.gather(*(phone.play(rng, 1, []) for phone in phones))
            most = max(phone.seat.received for phone in phones)
            line = f"A match of {TEAM} with {settings}: at most {most / 1000:.0f} KB to a phone"
            met.append(report(line, most <= PHONE_BYTES))
    return all(met)


async def reconnecting(folder, tables=100, seconds=20):
    """The crowd drops and comes back every five seconds. Only moves made meanwhile are judged."""
    with server_in(folder) as server:
        watched, *others = await run.seat([server], tables + 1)
        tokens = [server.join(watched.code, f"Watcher {n}") for n in range(MAX_WATCHERS)]
        tokens += [None] * MAX_ANONYMOUS
        playing, spans = asyncio.create_task(run.play(others, seconds, 1.0)), []
        beside = asyncio.create_task(run.play([watched], seconds))
        crowd = []
        for _ in range(seconds // 5):
            began = time.monotonic()
            for phone in crowd:
                phone.seat.transport.abort()
            await asyncio.sleep(0.2)
            crowd = await asyncio.gather(
                *(Phone().connect(server, watched.code, t) for t in tokens)
            )
            spans.append((began, time.monotonic() + 0.5))
            await asyncio.sleep(began + 5 - time.monotonic())
        (moves, faults), _ = await playing, await beside
    summary = Summary.of([m for m in moves if any(a <= m.due <= b for a, b in spans)])
    longest = max(end - began for began, end in spans) - 0.7
    report(f"{len(tokens)} watchers and screens are back within {longest:.1f} s")
    return report(
        f"  {tables} other tables meanwhile: {summary}", summary.p99 <= P99_MS and not faults
    )
