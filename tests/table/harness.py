"""The table service in this process, on a fake clock, with a seed and a store in memory."""

import asyncio
import pickle
from contextlib import AsyncExitStack
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import count
from random import Random

import ormsgpack
from pydantic import TypeAdapter

from tischle.games.registry import GAMES
from tischle.physics.recording import Recording
from tischle.refusal import RefusedError
from tischle.store.base import StoreError
from tischle.table.bots import pool
from tischle.table.model import codes
from tischle.table.model.commands import Command
from tischle.table.model.events import TABLE_EVENTS
from tischle.table.model.views import State
from tischle.table.rules import access
from tischle.table.rules.door import Arrival
from tischle.table.runtime.registry import Tables
from tischle.table.runtime.sections import Stream
from tischle.table.services import Services

COMMANDS = TypeAdapter(Command)
THROW_SECONDS = 1.5
SCREEN = object()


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
    """`broken` makes writes fail; clearing `gate` holds them back. `written` has the last swaps."""

    def __init__(self):
        self.rows = {}
        self.keys = {}
        self.noted = []
        self.past = {}
        self.outbox = {}
        self.written = []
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

    async def swap(self, row, expected_seq, history):
        await self.gate.wait()
        if self.broken:
            raise StoreError("disk full")
        if (before := self.rows[row.code]).seq != expected_seq:
            return False
        parts = {(part.kind, part.id): part for part in (*before.parts, *row.parts)}
        kept = [part for part in parts.values() if part.document is not None]
        self.rows[row.code] = replace(row, document=row.document or before.document, parts=kept)
        self.written = [*self.written[-99:], row]
        self.noted += [(row.id, note) for note in history.notes]
        if history.notes_dropped:
            self.noted = [it for it in self.noted if it[1].match_id not in history.notes_dropped]
        self.outbox |= {job.id: job for job in history.jobs}
        for match in filter(None, [history.finished, *history.rewritten]):
            self.past[row.id, match.id] = match
        return True

    async def scrub(self, table_id):
        pass

    async def jobs(self, now):
        return [job for job in self.outbox.values() if job.due_at <= now]

    async def finish_job(self, job_id):
        self.outbox.pop(job_id, None)

    async def touch(self, code, now):
        pass

    async def delete(self, table_id):
        found = [code for code, row in self.rows.items() if row.id == table_id]
        return bool([self.rows.pop(code) for code in found])

    async def match(self, table_id, match_id):
        return self.past.get((table_id, match_id))

    async def matches(self, table_id, season):
        return [it for (of, _), it in self.past.items() if (of, it.season) == (table_id, season)]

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

    async def decide(self, game, knowledge, seed, purpose="move"):
        answer = await self._run(pool.decide_job, game, knowledge, seed)
        return answer and GAMES[game].moves.validate_json(answer)

    async def par(self, game, settings, luck):
        answer = await self._run(pool.par_job, game, settings, luck)
        return answer and pool.ROUNDS.validate_json(answer)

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


@cache
def _readers(game_name):
    game = GAMES[game_name]
    kinds = (*TABLE_EVENTS, *game.event_types)
    events = {kind.model_fields["type"].default: kind for kind in kinds}
    return game.settings_type, TypeAdapter(game.view_type), events


def read_state(fields):
    """A `state` from the wire, as its models."""
    settings, view, events = _readers(fields["table"]["game"])
    table = fields["table"]
    for part in filter(None, [table, table["lineup"]]):
        part["settings"] = settings.model_validate(part["settings"])
    typed = {
        "match": fields["match"] and view.validate_python(fields["match"]),
        "events": [events[event["type"]].model_validate(event) for event in fields["events"]],
    }
    return State.model_validate(fields | typed)


class Seat:
    """One connection in protocol 1. `frames` holds all that it was sent."""

    _ids = count()
    stream = None
    last_command = None
    in_attempt = False

    def __init__(self, token):
        self.token = token
        self.token_hash = token and codes.digest(token)
        self.frames = []
        self.dismissed = None
        self.room = None
        self.exits = AsyncExitStack()
        self._read = {}

    def send_frame(self, frame):
        self.frames.append(frame.own + frame.shared)

    def dismiss(self, why):
        self.dismissed = why

    def _state_at(self, place):
        if place not in self._read:
            self._read[place] = read_state(ormsgpack.unpackb(self.frames[place]))
        return self._read[place]

    @property
    def states(self):
        return [self._state_at(place) for place in range(len(self.frames))]

    @property
    def state(self):
        return self._state_at(len(self.frames) - 1)

    @property
    def table(self):
        return self.state.table

    def events(self, kind):
        return [event for state in self.states for event in state.events if event.type == kind]

    async def ask(self, kind, **fields):
        """None if the command was accepted, else the refusal."""
        command = COMMANDS.validate_python({"type": kind, "id": f"c{next(self._ids)}"} | fields)
        try:
            await self.room.inbox.command(self, command, self.in_attempt)
        except RefusedError as error:
            return error.refusal
        return None

    async def do(self, kind, **fields):
        assert await self.ask(kind, **fields) is None

    async def move(self, **move):
        await self.do("move", turn=self.state.turn, move=move)

    async def drop(self):
        await self.exits.aclose()


class LeanSeat(Seat):
    """The same in protocol 2. Read its `frames`."""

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
        self.code, self.owner_key = await self.tables.create(game, settings)
        return self

    def another_server(self, seed=2, dice=lambda still: still):
        """One on the same store that has nothing in memory, as after a restart."""
        other = House(
            seed, self.store, FakeClock(self.clock.time), dice, self.services.webhook_hosts
        )
        other.code = self.code
        return other

    async def token_for(self, name, key=None, invited=True, **how):
        """`how` is as in `Arrival`."""
        async with self.tables.open(self.code) as room:
            invite = access.invite(room.table) if invited else None
            return await room.join(Arrival(name, **{"invite": invite} | how), key)

    async def join(self, name, **how):
        return await self.connect(await self.token_for(name, **how))

    async def connect(self, token=SCREEN, kind=Seat):
        """A big screen with its key, unless a token or None is given."""
        exits = AsyncExitStack()
        room = await exits.enter_async_context(self.tables.open(self.code))
        seat = kind(access.screen_key(room.table) if token is SCREEN else token)
        seat.room, seat.exits = room, exits
        await room.inbox.arrive(seat.token_hash)
        room.attach(seat)
        exits.callback(room.detach, seat)
        return seat

    async def attempt(self, token, kind=Seat):
        """A connection to the member's attempt at today's game."""
        seat = kind(token)
        seat.room = await seat.exits.enter_async_context(self.tables.open(self.code))
        seat.in_attempt = True
        seat.exits.callback(seat.room.attempts.attach(seat))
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
