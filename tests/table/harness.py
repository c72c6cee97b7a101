"""The table service in this process, on a fake clock, with a seed and a store in memory."""

import asyncio
import pickle
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from itertools import count
from random import Random

import msgpack
from pydantic import TypeAdapter

from tischle.games.registry import GAMES
from tischle.physics.recording import Recording
from tischle.refusal import RefusedError
from tischle.store.base import StoreError
from tischle.table.bots import pool
from tischle.table.model import codes
from tischle.table.model.commands import Command
from tischle.table.runtime.broadcast import Socket, Stream
from tischle.table.runtime.registry import Tables
from tischle.table.services import Services

COMMANDS = TypeAdapter(Command)
THROW_SECONDS = 1.5


@dataclass(eq=False)
class FakeAlarm:
    when: float
    callback: object
    among: list

    def cancel(self):
        if self in self.among:
            self.among.remove(self)


@dataclass
class FakeClock:
    time: float = 1000.0
    alarms: list = field(default_factory=list)

    def now(self):
        return self.time

    def call_at(self, when, callback):
        self.alarms.append(FakeAlarm(when, callback, self.alarms))
        return self.alarms[-1]


class MemoryStore:
    """`broken` makes writes fail; clearing `gate` holds them back."""

    def __init__(self):
        self.rows = {}
        self.keys = {}
        self.noted = []
        self.matches = {}
        self.shelf = {}
        self.broken = False
        self.gate = asyncio.Event()
        self.gate.set()

    async def create(self, row, key):
        if row.code in self.rows or key in self.keys:
            return False
        self.rows[row.code] = row
        if key:
            self.keys[key] = row.code
        return True

    async def by_code(self, code):
        return self.rows.get(code)

    async def by_key(self, key):
        return self.rows.get(self.keys.get(key))

    async def gather(self):
        pass

    async def swap(self, row, expected_seq, history):
        await self.gate.wait()
        if self.broken:
            raise StoreError("disk full")
        if self.rows[row.code].seq != expected_seq:
            return False
        self.rows[row.code] = row
        self.noted += [(row.id, note) for note in history.notes]
        if history.finished:
            self.matches[row.id, history.finished.id] = history.finished
        self.matches |= {(row.id, match.id): match for match in history.rewritten}
        self.shelf |= {member.id: member for member in history.members}
        for member_id in history.members_dropped:
            del self.shelf[member_id]
        return True

    async def members(self, table_id, key=None):
        return [row for row in self.shelf.values() if key is None or f" {key} " in row.keys]

    async def matches_with(self, table_id, text, after, limit):
        rows = sorted(self.matches.values(), key=lambda row: row.id)
        return [row for row in rows if row.id > after and text in row.document][:limit]

    async def scrub(self, table_id):
        pass

    async def touch(self, code, now):
        pass

    async def delete(self, table_id):
        found = [code for code, row in self.rows.items() if row.id == table_id]
        return bool([self.rows.pop(code) for code in found])

    async def match(self, table_id, match_id):
        return self.matches.get((table_id, match_id))

    async def notes(self, table_id, match_id):
        return [note for of, note in self.noted if (of, note.match_id) == (table_id, match_id)]


class MastersHere:
    """Runs the workers' jobs in this process. `down` fails them; clearing `gate` holds them."""

    def __init__(self):
        self.warmed = set()
        self.asked = 0
        self.down = False
        self.gate = asyncio.Event()
        self.gate.set()

    def warm(self, game):
        self.warmed.add(game)

    async def _run(self, job, *arguments):
        self.asked += 1
        await self.gate.wait()
        return None if self.down else job(*pickle.loads(pickle.dumps(arguments)))

    async def decide(self, game, knowledge, seed, hint=False):
        answer = await self._run(pool.decide_job, game, knowledge, seed)
        return answer and GAMES[game].moves.validate_json(answer)

    async def review(self, match, notes):
        return await self._run(pool.review_job, match, notes)


class StillDice:
    """Stands in for the physics, which has tests of its own."""

    async def throw(self, dice, faces, flick):
        return Recording(
            source="bank",
            hz=60,
            frames=int(60 * THROW_SECONDS),
            tray=[5.5, 7.0],
            dice=list(dice),
            poses=b"",
            remap=[],
            impacts=[],
        )


class Seat:
    """One connection. `states` holds all that it was sent."""

    _ids = count()

    def __init__(self, token):
        self.token = token
        self.token_hash = token and codes.digest(token)
        self.states = []
        self.dismissed = None
        self.room = None
        self.exits = AsyncExitStack()

    def send(self, message):
        self.states.append(message)

    def dismiss(self, why):
        self.dismissed = why

    @property
    def state(self):
        return self.states[-1]

    @property
    def table(self):
        return self.state.table

    def events(self, kind):
        return [event for state in self.states for event in state.events if event.type == kind]

    async def ask(self, kind, **fields):
        """None if the command was accepted, else the refusal."""
        command = COMMANDS.validate_python({"type": kind, "id": f"c{next(self._ids)}"} | fields)
        try:
            await self.room.command(self, command)
        except RefusedError as error:
            return error.refusal
        return None

    async def do(self, kind, **fields):
        assert await self.ask(kind, **fields) is None

    async def move(self, **move):
        await self.do("move", turn=self.state.turn, move=move)

    async def drop(self):
        await self.exits.aclose()


class Wire(Seat, Socket):
    """A connection that is sent bytes, as a websocket is."""

    def __init__(self, token):
        super().__init__(token)
        self.frames = []

    def send_frame(self, frame):
        self.frames.append(frame.own + frame.shared)

    @property
    def turn(self):
        return msgpack.unpackb(self.frames[-1])["turn"]


class LeanWire(Wire):
    """The same in protocol 2."""

    def __init__(self, token):
        super().__init__(token)
        self.stream = Stream()


class House:
    """A server with one table. `dice` may wrap the dice that it throws with."""

    def __init__(self, seed=1, store=None, clock=None, dice=lambda still: still, hosts=()):
        self.clock = clock or FakeClock()
        self.store = store or MemoryStore()
        self.masters = MastersHere()
        self.services = Services(
            self.store,
            dice(StillDice()),
            self.masters,
            self.clock,
            Random(seed),
            webhook_hosts=hosts,
        )
        self.tables = Tables(self.services)
        self.code = None

    async def create(self, game="wuerfle", **settings):
        self.code = await self.tables.create(game, settings)
        return self

    def another_server(self, seed=2, dice=lambda still: still):
        """One on the same store that has nothing in memory, as after a restart."""
        other = House(
            seed, self.store, FakeClock(self.clock.time), dice, self.services.webhook_hosts
        )
        other.code = self.code
        return other

    async def token_for(self, name, key=None):
        async with self.tables.open(self.code) as room:
            return await room.join(name, None, key)

    async def join(self, name):
        return await self.connect(await self.token_for(name))

    async def connect(self, token=None, kind=Seat):
        seat = kind(token)
        seat.room = await seat.exits.enter_async_context(self.tables.open(self.code))
        await seat.room.receive(seat.token_hash)
        seat.room.attach(seat)
        seat.exits.callback(seat.room.detach, seat)
        return seat

    async def wait(self, seconds):
        """Moves the clock on, and rings each alarm on the way."""
        end = self.clock.time + seconds
        while due := [alarm for alarm in self.clock.alarms if alarm.when <= end]:
            alarm = min(due, key=lambda alarm: alarm.when)
            alarm.cancel()
            self.clock.time = max(self.clock.time, alarm.when)
            alarm.callback()
            await self.tables.settle()
        self.clock.time = end


async def two_playing(game="wuerfle", **settings):
    """A match under way, with the host in seat 0 and a guest in seat 1."""
    house = await House().create(game, **settings)
    host, guest = await house.join("Host"), await house.join("Guest")
    await host.do("start")
    return house, host, guest


def names(seat):
    return [player.name for player in seat.table.seats]
