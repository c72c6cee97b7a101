"""The people at one table: they join, and make a legal move whenever the schedule says so."""

import asyncio
import time
from itertools import count
from random import Random
from typing import NamedTuple

import msgpack

from tests.benchmarks.crowd.seat import Seat

GIVE_UP_AFTER = 60


class LostError(Exception):
    """A command was refused or not answered, or a socket dropped."""


class Move(NamedTuple):
    due: float
    seconds: float
    thrown: str | None


def choose(match, rng):
    """A Würfle turn is three flicks, two keeps and an entry; Stichle plays any legal move."""
    if "legal" in match:
        return rng.choice(match["legal"])
    if not match["throws_left"]:
        best = max(match["options"], key=lambda option: option["points"])
        return {"kind": "write", "column": best["column"], "box": best["box"]}
    # One die is kept after the first throw, and three after the second.
    keep = {3: 0, 2: 1, 1: 3}[match["throws_left"]]
    if sum(match["kept"]) != keep:
        return {"kind": "keep", "kept": [die < keep for die in range(5)]}
    flick = {"x": 0.0, "y": -2.0, "vx": rng.uniform(-5, 5), "vy": rng.uniform(7, 21)}
    return {"kind": "throw", "flick": flick}


class Party:
    def __init__(self, code, tokens, kind=Seat):
        self.code, self.tokens, self._kind = code, tokens, kind
        self.seats = []
        self.acknowledged = 0
        self.tape = None
        """Set it to a list, and it is given what each command was answered with."""
        self._ids, self._rng = count(), Random(code)
        self._waiting = None

    async def connect(self, ports):
        """The seats take turns among the servers."""
        for number, token in enumerate(self.tokens):
            port = ports[number % len(ports)]
            self.seats.append(await self._kind.open(port, self.code, token, self._news))
        await self.until(lambda: all(seat.state for seat in self.seats))

    def leave(self):
        for seat in self.seats:
            seat.transport.abort()

    async def command(self, seat, **fields):
        """Returns once it is acknowledged, and every seat has the state that shows it."""

        def shown():
            answer = seat.answer
            return answer and all(other.seq >= answer.get("seq", 0) for other in self.seats)

        seat.answer = None
        seat.send(fields | {"id": f"{next(self._ids):016x}"})
        await self.until(shown)
        if seat.answer["type"] != "ack":
            raise LostError(seat.answer)
        self.acknowledged = seat.answer["seq"]
        if self.tape is not None:
            self.tape.append(([other.state for other in self.seats], msgpack.packb(seat.answer)))

    async def move(self):
        """Makes the next move, or the rematch. Returns where a throw came from."""
        seat = next((seat for seat in self.seats if seat.awaited), None)
        if seat is None:
            await self.command(self.seats[0], type="rematch")
            return None
        state = seat.view
        move = choose(state["match"], self._rng)
        await self.command(seat, type="move", turn=state["turn"], move=move)
        return seat.thrown

    async def play(self, first, every, end, moves):
        """A move that is sent late, for whatever reason, still counts from when it was due."""
        due = first
        while due < end:
            await asyncio.sleep(due - time.monotonic())
            began = min(due, time.monotonic())
            thrown = await self.move()
            moves.append(Move(due, max(seat.seen_at for seat in self.seats) - began, thrown))
            due += every

    async def keep_bots_busy(self):
        """For the one person among bots: never keeps them waiting."""
        while True:
            await self.until(lambda: self.seats[0].awaited)
            await self.move()

    async def until(self, met):
        self._waiting = met, asyncio.get_running_loop().create_future()
        self._news()
        try:
            async with asyncio.timeout(GIVE_UP_AFTER):
                await self._waiting[1]
        except TimeoutError:
            raise LostError("no answer") from None

    def _news(self):
        if self._waiting is None or self._waiting[1].done():
            return
        met, done = self._waiting
        if any(seat.dropped for seat in self.seats):
            done.set_exception(LostError("a socket dropped"))
        elif met():
            done.set_result(None)
