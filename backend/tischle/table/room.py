"""One table while it is in use: its connections, its alarm, and the queue that commits changes."""

import asyncio
import logging
from collections.abc import Callable, Coroutine, Sequence
from typing import Any, Protocol, TypeAlias, TypeVar

from tischle.games.base import Rank
from tischle.model import Model
from tischle.refusal import Refusal, RefusedError
from tischle.store.base import History
from tischle.table import codes, history, lineup, play, refusals, seating, shelf, timing, views
from tischle.table.commands import Command
from tischle.table.document import Change, Player, Table
from tischle.table.hints import Hints
from tischle.table.presence import Presence
from tischle.table.seal import Seal
from tischle.table.step import Deletion, step
from tischle.table.wire import State, TableView
from tischle.table.world import Alarm, World

T = TypeVar("T")
# What to do with the table as it now stands; None if there is nothing to do.
Decision: TypeAlias = Change | play.Plan | Deletion | Refusal | None

RETRY_AFTER = 2.0
log = logging.getLogger(__name__)


class Client(Protocol):
    token_hash: str | None

    def send(self, message: State) -> None:
        """Must not wait for the client."""

    def dismiss(self, why: Refusal) -> None:
        """Tells the client, and closes. Must not wait either."""


class Room:
    table: Table

    def __init__(self, code: str, world: World, on_unused: Callable[[], object]) -> None:
        self._code = code
        self._world = world
        self._on_unused = on_unused
        self._users = 0
        self._loaded = False
        self._closed_for = refusals.TABLE_DELETED
        self._queue = asyncio.Lock()
        self._clients: list[Client] = []
        self._presence = Presence()
        self._alarm: Alarm | None = None
        self._acting = False
        self._hints = Hints(world.masters)
        self.work: set[asyncio.Task[Any]] = set()

    def hold(self) -> None:
        self._users += 1

    def release(self) -> None:
        self._users -= 1
        if not self._users:
            self._on_unused()

    async def load(self) -> None:
        if self._loaded:
            return
        async with self._queue:
            if not self._loaded:
                await self._read()

    def now(self) -> float:
        return self._world.clock.now()

    def view(self) -> TableView:
        return views.table_view(self.table, self._presence, self.now())

    def attach(self, client: Client) -> None:
        self._clients.append(client)
        self._publish(to=self._clients if self._see_who_is_online() else [client])

    def detach(self, client: Client) -> None:
        if client in self._clients:
            self._clients.remove(client)
        self._publish(to=self._clients if self._see_who_is_online() else [])

    async def join(self, name: str, seal: Seal | None, key: str | None) -> str:
        """Adds a player and returns their token."""
        token = codes.new_token(self.table.id, key)
        token_hash, request = codes.digest(token), codes.digest(f"{seal}{name}")

        def decide(table: Table) -> Decision:
            if earlier := table.holder_of(token_hash):
                return None if earlier.joined_with == request else refusals.KEY_REUSED
            if table.why_lost(token_hash):
                return refusals.KEY_REUSED
            return seating.join(table, name, seal, token_hash, request)

        await self.change(decide)
        return token

    async def change(self, decide: Callable[[Table], Decision]) -> None:
        await asyncio.shield(self._spawn(self._change(decide)))

    async def command(self, client: Client, command: Command) -> int:
        """Stores and publishes a command's change, and returns the `seq` that shows it."""

        def decide(table: Table) -> Decision:
            if (player := table.holder_of(client.token_hash)) is None:
                return refusals.NOT_JOINED
            if player.last_command == command.id:
                return None
            here = self._presence.here(table, self.now())
            return step(table, player, command, here, self._moment(), rng)

        def noted(table: Table) -> Table:
            player = table.holder_of(client.token_hash)
            return table.with_player(player.but(last_command=command.id)) if player else table

        rng = self._world.rng
        # Shielded: a line that drops now must not leave a change stored but unpublished.
        return await asyncio.shield(self._spawn(self._change(decide, noted)))

    async def hint(self, client: Client, turn: str | None) -> tuple[Model, Rank]:
        hint = await self._hints.give(self.table, self._player(client), turn)
        if self._player(client) is None:
            # The seat changed hands while the master thought, and a hint names one of its cards.
            raise RefusedError(refusals.NOT_SEATED)
        return hint

    def _spawn(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        def done(task: asyncio.Task[T]) -> None:
            self.work.remove(task)
            self.release()

        self.hold()
        task = asyncio.create_task(work)
        self.work.add(task)
        task.add_done_callback(done)
        return task

    def _moment(self) -> play.Moment:
        pace = self._world.pace * self.table.settings.tempo_factor
        return play.Moment(self.now(), pace, self._presence.attended_since)

    async def _read(self) -> None:
        row = await shelf.stored(self._world.store.by_code(self._code))
        self.table = self._with_host_seen(shelf.from_row(row))
        self._loaded = True

    def _with_host_seen(self, table: Table) -> Table:
        return table.but(host_seen_at=self.now()) if table.host_seen_at is None else table

    async def _catch_up(self) -> None:
        """Takes in what other servers have stored. A server on its own has missed nothing."""

    async def _lost_swap(self) -> None:
        await self._read()
        self._see_who_is_online()
        self._publish(self._clients)

    async def _change(
        self,
        decide: Callable[[Table], Decision],
        noted: Callable[[Table], Table] = lambda table: table,
    ) -> int:
        """The one way for every change: decide, simulate, apply, commit, and only then send."""
        async with self._queue:
            await self._catch_up()
            if not self._loaded:
                raise RefusedError(self._closed_for)
            while (decision := decide(self.table)) is not None:
                if isinstance(decision, Refusal):
                    raise RefusedError(decision)
                if isinstance(decision, Deletion):
                    await self._delete()
                    break
                change = decision if isinstance(decision, Change) else await self._make(decision)
                table = self._stamped(noted(change.table))
                if await self._swap(table, change):
                    self.table = table
                    if change is decision:  # A move changes nobody's place.
                        self._see_who_is_online()
                    self._publish(self._clients, change.events)
                    break
                # Another writer came first: decide again, turn token and all, on what it stored.
                await self._lost_swap()
            return self.table.seq

    def _stamped(self, table: Table) -> Table:
        seen = table.host != self.table.host or table.host in self._presence.online
        return table.but(
            seq=self.table.seq + 1, host_seen_at=self.now() if seen else table.host_seen_at
        )

    async def _delete(self) -> None:
        await shelf.stored(self._world.store.delete(self.table.id))
        self._close(refusals.TABLE_DELETED)

    def _close(self, why: Refusal) -> None:
        # Whoever opens the code from now on asks the store again.
        self._loaded, self._closed_for = False, why
        clients, self._clients = self._clients, []
        self._set_alarm()
        for client in clients:
            client.dismiss(why)

    async def _swap(self, table: Table, change: Change) -> bool:
        now = self.now()
        row, added = shelf.to_row(table, now), self._added(table, change, now)
        return await shelf.stored(self._world.store.swap(row, self.table.seq, added))

    def _added(self, table: Table, change: Change, now: float) -> History:
        return history.added(self.table, change.ended or table, change.notes, now)

    async def _make(self, plan: play.Plan) -> Change:
        recording = None
        if toss := plan.toss:
            recording = await self._world.dice.throw(toss.dice, toss.faces, toss.flick)
        await self._world.store.gather()
        return play.make(self.table, plan, recording, self._moment())

    def _player(self, client: Client) -> Player | None:
        return self.table.holder_of(client.token_hash)

    def _connected(self) -> frozenset[str]:
        return frozenset(p.id for p in map(self._player, self._clients) if p)

    def _see_who_is_online(self) -> bool:
        """Returns whether that has changed."""
        before = self._presence.online
        online = self._connected()
        self._presence = self._presence.seeing(self.table, online, self.now())
        return online != before

    def _publish(self, to: Sequence[Client], events: Sequence[Model] = ()) -> None:
        self._set_alarm()
        if not to:
            return
        if self.table.wants_master:
            self._world.masters.warm(self.table.game)
        now, public = self.now(), self.view()
        for client in to:
            client.send(views.state_for(client.token_hash, self.table, public, events, now))

    def _next_due(self) -> timing.Due | None:
        """With nobody there the table sleeps."""
        if not self._clients:
            return None
        return timing.next_due(self.table, self._presence, self._moment().pace, self.now())

    def _set_alarm(self, not_before: float = 0.0) -> None:
        if self._alarm is not None:
            self._alarm.cancel()
        if due := self._next_due():
            self._alarm = self._world.clock.call_at(max(due.at, not_before), self._ring)

    def _ring(self) -> None:
        # One at a time, or whoever connects while a master thinks would set it thinking again.
        if not self._acting:
            self._acting = True
            self._spawn(self._act())

    async def _act(self) -> None:
        not_before = 0.0
        try:
            await self._do_what_is_due()
        except Exception as error:
            expected = isinstance(error, RefusedError)
            # A table may be deleted while its bot thinks.
            if self._loaded or not expected:
                log.error("A move at table %s failed: %r", self._code, error, exc_info=not expected)
            not_before = self.now() + RETRY_AFTER
        self._acting = False
        self._set_alarm(not_before)

    def _masters_turn(self, due: timing.Due | None) -> str | None:
        """The turn token, if what is due is a master's move."""
        table = self.table
        if isinstance(due, timing.BotMove) and table.rank_of(table.seats[due.seat]) == "master":
            return play.turn_token(table, due.seat)
        return None

    async def _do_what_is_due(self) -> None:
        # A master thinks outside the queue, so that nobody waits for it.
        first, thought = self._next_due(), None
        if (turn := self._masters_turn(first)) and isinstance(first, timing.BotMove):
            knowledge, seed = (
                play.knowledge(self.table, first.seat),
                self._world.rng.getrandbits(64),
            )
            thought = await self._world.masters.decide(self.table.game, knowledge, str(seed))

        def decide(table: Table) -> Decision:
            # Looked up again inside the queue: the player may have just moved, or come back.
            due = self._next_due()
            if due is None or due.at > self.now() or self._masters_turn(due) != turn:
                return None
            if isinstance(due, timing.NewHost):
                return seating.pass_host(table, due.heir)
            if isinstance(due, timing.Upkeep):
                here = self._presence.here(table, self.now())
                return Change(table if table.match else lineup.with_arrivals(table, here))
            return play.plan_for_bot(table, due.seat, due.mover, self._world.rng, thought)

        await self._change(decide)
