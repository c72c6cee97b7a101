"""Seats many tables, plays them on a schedule, and sums up what they saw."""

import asyncio
import json
import re
import time
from dataclasses import dataclass
from random import Random

from tests.benchmarks.crowd.party import LostError, Party
from tests.benchmarks.crowd.seat import LeanSeat

GAMES = ("wuerfle", "stichle")
NAMES = ("Ada", "Ben", "Cem", "Dora")
AT_ONCE = 20
MOVES_A_TURN = 6


async def _post(connection, port, path, fields):
    """httpx would take longer to seat 5,000 people than the server does."""
    (reader, writer), body = connection, json.dumps(fields)
    writer.write(
        f"POST {path} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nContent-Type: application/json\r\n"
        f"Content-Length: {len(body)}\r\n\r\n{body}".encode()
    )
    head = await reader.readuntil(b"\r\n\r\n")
    answer = await reader.readexactly(int(re.search(rb"content-length: (\d+)", head)[1]))
    assert head.startswith(b"HTTP/1.1 201"), answer
    return json.loads(answer)


async def _seat_one(ports, game, masters, kind):
    port, settings = ports[0], {"bot_rank": "master"} if masters else {}
    connection = await asyncio.open_connection("127.0.0.1", port)
    table = await _post(connection, port, "/api/tables", {"game": game, "settings": settings})
    path, names = f"/api/tables/{table['code']}/players", NAMES[masters:]
    tokens = [(await _post(connection, port, path, {"name": name}))["token"] for name in names]
    connection[1].close()
    party = Party(table["code"], tokens, kind)
    await party.connect(ports)
    for command in ["add_bot"] * masters + ["start"]:
        await party.command(party.seats[0], type=command)
    return party


async def seat(servers, tables, masters=0, kind=LeanSeat):
    """Started tables, half of each game, with `masters` bots in each one's four seats."""
    ports, turn = [server.port for server in servers], asyncio.Semaphore(AT_ONCE)

    async def one(number):
        async with turn:
            party = await _seat_one(ports, GAMES[number % 2], masters, kind)
            # A head start, or all dice would be thrown in the same two seconds.
            for _ in range(0 if masters or number % 2 else number // 2 % MOVES_A_TURN):
                await party.move()
            return party

    return await asyncio.gather(*map(one, range(tables)))


async def play(parties, seconds, every=2.0):
    """The moves that were made, and the faults. Each table has a random place in the interval."""
    start, rng, moves = time.monotonic() + 0.1, Random(8), []

    async def one(party):
        try:
            await party.play(start + rng.random() * every, every, start + seconds, moves)
        except LostError as error:
            return f"{party.code}: {error}"
        return None

    return moves, [fault for fault in await asyncio.gather(*map(one, parties)) if fault]


@dataclass
class Summary:
    moves: int
    p50: float
    p99: float
    worst: float
    bank: float

    @classmethod
    def of(cls, moves):
        ms = sorted(1000 * move.seconds for move in moves)
        throws = [move.thrown for move in moves if move.thrown]
        bank = throws.count("bank") / max(len(throws), 1)
        return cls(len(ms), ms[len(ms) // 2], ms[len(ms) * 99 // 100], ms[-1], bank)

    def __str__(self):
        return (
            f"{self.moves} moves, p50 {self.p50:.1f} ms, p99 {self.p99:.1f} ms, "
            f"worst {self.worst:.0f} ms, {self.bank:.1%} of throws from the bank"
        )
