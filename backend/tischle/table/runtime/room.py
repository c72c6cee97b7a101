"""One table while it is in use. It joins the parts, and is all that the API sees of them."""

import asyncio
from collections.abc import Callable, Coroutine, Sequence
from typing import Any, TypeVar

from tischle.games.base import Event, Rank
from tischle.model import Model
from tischle.refusal import Refusal, RefusedError
from tischle.table.bots.hints import Hints
from tischle.table.model import codes, refusals
from tischle.table.model.commands import Command, LeaveForToday
from tischle.table.model.document import Device, Table
from tischle.table.model.presence import Presence
from tischle.table.model.seal import Seal
from tischle.table.model.views import TableView
from tischle.table.rules import chat, door, members, retries
from tischle.table.rules.dispatch import step
from tischle.table.runtime.broadcast import Broadcast, Client
from tischle.table.runtime.commits import CommitQueue, Decide, Decision
from tischle.table.runtime.live import LiveTable
from tischle.table.runtime.peer_sync import PeerSync
from tischle.table.runtime.scheduler import Scheduler
from tischle.table.runtime.sync import LocalSync, Sync
from tischle.table.services import Alarm, Services

T = TypeVar("T")
# Each coming and going is news to everyone, so a crowd that reconnects hears it in batches.
CROWD = 40
CROWD_HEARS_AFTER = 0.5
# Where many play at once, a phone hears in batches of the moves that it does not watch.
OTHERS_HEAR_AFTER = 0.5


class Room:
    def __init__(
        self,
        code: str,
        services: Services,
        on_unused: Callable[[], object],
        check_clock: Callable[[], None] = lambda: None,
        presence: Presence | None = None,
    ) -> None:
        self.work: set[asyncio.Task[Any]] = set()
        self._services = services
        self._on_unused = on_unused
        self._users = 0
        self._following = False
        self._untold: Alarm | None = None
        self._batch: Alarm | None = None
        self._last_commands: dict[int, str] = {}
        self._hints = Hints(services.masters)
        self._broadcast = broadcast = Broadcast()
        self._live = live = LiveTable(services, presence or Presence(), self._publish, self._close)
        self._sync: Sync = (
            PeerSync(code, live, services.store, services.peers, broadcast, self.follow)
            if services.peers
            else LocalSync(code, live, services.store, broadcast, services.outside_changes)
        )
        self._commits = CommitQueue(live, self._sync, services, check_clock)
        self._scheduler = Scheduler(live, self._commits, services, broadcast, self._spawn)

    @property
    def table(self) -> Table:
        return self._live.table

    @property
    def presence(self) -> Presence:
        return self._live.presence

    def now(self) -> float:
        return self._live.now()

    def view(self) -> TableView:
        return self._live.view()

    def hold(self) -> None:
        self._users += 1

    def release(self) -> None:
        self._users -= 1
        if not self._users:
            self._sync.stop()
            self._on_unused()

    async def load(self) -> None:
        await self._commits.load()

    def restart_timers(self, jump: float) -> None:
        self._live.restart_timers(jump)

    def attach(self, client: Client) -> None:
        if self._live.closed:
            raise RefusedError(self._live.closed)
        self._broadcast.clients.append(client)
        try:
            self._tell_who_is_online([client])
        except Exception:
            # Its caller won't detach it, and its alarm must not outlive the room.
            self.detach(client)
            raise

    def show(self, client: Client) -> None:
        """Sends one client the table as it stands."""
        self._publish((), to=[client])

    def send_missed(self, client: Client) -> None:
        """Sends one client now what was kept back for its next batch."""
        self._broadcast.send_missed([client], self.now())

    def detach(self, client: Client) -> None:
        self._last_commands.pop(id(client), None)
        if client in self._broadcast.clients:
            self._broadcast.clients.remove(client)
        self._tell_who_is_online([])

    async def command(self, client: Client, command: Command) -> int:
        """Stores and publishes a command's change, and returns the `seq` that shows it."""
        live, last = self._live, self._last_commands.get(id(client))

        def decide(table: Table) -> Decision:
            if (player := table.holder_of(client.token_hash)) is None:
                if (knock := table.knock_of(client.token_hash)) is None:
                    return refusals.NOT_JOINED
                return door.from_outside(table, knock, command, self.presence.online, live.now())
            if retries.is_retry(player, command.id, last, live.now()):
                return None
            here, timing, rng = live.attendance(), live.move_timing(), self._services.rng
            hosts = self._services.webhook_hosts
            return step(table, player, command, here, timing, rng, client.token_hash, hosts)

        def note(table: Table) -> Table:
            if (player := table.holder_of(client.token_hash)) is None:
                return table
            return table.with_player(retries.noted(player, command.id, last, live.now()))

        if not isinstance(command, LeaveForToday):
            await self.receive(client.token_hash)
        # Shielded: a line that drops now must not leave a change stored but unpublished.
        seq = await asyncio.shield(self._spawn(self._commits.commit(decide, note)))
        if client in self._broadcast.clients:
            self._last_commands[id(client)] = command.id
        return seq

    async def change(self, decide: Decide) -> None:
        await asyncio.shield(self._spawn(self._commits.commit(decide)))

    async def join(
        self, name: str, seal: Seal | None, key: str | None, label: str = "", **how: Any
    ) -> str:
        """Adds a player, or their knock, and returns their token. `how` is as in `Arrival`."""
        token = codes.new_token(self.table.id, key)
        token_hash, request = codes.digest(token), codes.digest(f"{seal}{name}")
        device = Device(token_hash=token_hash, label=label, since=self.now())
        arrival = door.Arrival(name, seal, device, request, **how)

        def decide(table: Table) -> Decision:
            if earlier := table.holder_of(token_hash):
                return None if earlier.joined_with == request else refusals.KEY_REUSED
            if knock := table.knock_of(token_hash):
                return None if knock.request == request else refusals.KEY_REUSED
            if table.why_lost(token_hash):
                return refusals.KEY_REUSED
            return door.arrive(table, arrival, self.presence.online, self.now())

        await self.change(decide)
        return token

    async def receive(self, token_hash: str | None) -> None:
        """Before a device is attached or served: brings back its member, and opens the day."""

        def decide(table: Table) -> Decision:
            return members.come_back(table, token_hash or "", self.presence.online, self.now())

        def open_the_day(table: Table) -> Decision:
            return chat.open_the_day(table, token_hash or "", self.now())

        for due in (decide, open_the_day):
            if token_hash and due(self.table):
                await self.change(due)

    async def hint(self, client: Client, turn: str | None) -> tuple[Model, Rank]:
        if not self._sync.is_current():
            await self.change(lambda _: None)
        hint = await self._hints.give(self.table, self.table.holder_of(client.token_hash), turn)
        if self.table.holder_of(client.token_hash) is None:
            # The seat changed hands while the master thought, and a hint names one of its cards.
            raise RefusedError(refusals.NOT_SEATED)
        return hint

    def _tell_who_is_online(self, newcomers: Sequence[Client]) -> None:
        changed = self._sync.see_who_is_online()
        if len(self._broadcast.clients) <= CROWD:
            self._publish((), to=None if changed else newcomers)
            return
        self._scheduler.reset()
        if self._untold is None and (changed or newcomers):
            at = self.now() + CROWD_HEARS_AFTER
            self._untold = self._services.clock.call_at(at, lambda: self._publish(()))
        if newcomers:
            self._broadcast.welcome(newcomers, self.table, self.view, self.now())

    def _publish(
        self, events: Sequence[Event], apart: int | None = None, to: Sequence[Client] | None = None
    ) -> None:
        """To everyone, unless `to` says otherwise."""
        self._scheduler.reset()
        if to is None and self._untold is not None:
            self._untold.cancel()
            self._untold = None
        if not (to := self._broadcast.clients if to is None else to):
            return
        if self.table.wants_master:
            self._services.masters.warm(self.table.game)
        self._broadcast.send(to, self.table, self.view(), events, self.now(), apart)
        if self._broadcast.kept_back and self._batch is None:
            at = self.now() + OTHERS_HEAR_AFTER
            self._batch = self._services.clock.call_at(at, self._send_batch)

    def _send_batch(self) -> None:
        self._batch = None
        self._broadcast.send_batch(self.now())

    def _close(self, why: Refusal) -> None:
        self._sync.stop()
        self._broadcast.dismiss_all(why)
        self._scheduler.reset()

    def follow(self) -> None:
        """Takes in, soon, what others have stored."""
        if not self._following:
            self._following = True
            self._spawn(self._follow())

    async def _follow(self) -> None:
        try:
            while self._sync.is_behind():
                await self._commits.catch_up()
        except RefusedError as error:
            # Once the store is back, every room is notified again.
            if error.refusal != refusals.NOT_STORED:
                self._live.close(error.refusal)
        finally:
            self._following = False

    def _spawn(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        """The room stays in memory until the work is done."""

        def done(task: asyncio.Task[T]) -> None:
            self.work.remove(task)
            self.release()

        self.hold()
        task = asyncio.create_task(work)
        self.work.add(task)
        task.add_done_callback(done)
        return task
