"""Wakes a table for what it does by itself: bots, stand-ins, clocks and a new host."""

import logging
from collections.abc import Callable, Coroutine
from typing import Any

from tischle.model import Model
from tischle.refusal import RefusedError
from tischle.table.model.document import Change, Table
from tischle.table.rules import controls, lineup, match, seating, timers
from tischle.table.runtime.broadcast import Broadcast
from tischle.table.runtime.commits import CommitQueue, Decision
from tischle.table.runtime.live import LiveTable
from tischle.table.services import Alarm, Services

RETRY_AFTER = 2.0
log = logging.getLogger(__name__)


class Scheduler:
    def __init__(
        self,
        live: LiveTable,
        commits: CommitQueue,
        services: Services,
        broadcast: Broadcast,
        spawn: Callable[[Coroutine[Any, Any, None]], object],
    ) -> None:
        self._live = live
        self._commits = commits
        self._services = services
        self._spawn = spawn
        self._broadcast = broadcast
        self._alarm: Alarm | None = None
        self._acting = False

    def reset(self, not_before: float = 0.0) -> None:
        """Sets the alarm for whatever is due next."""
        if self._alarm is not None:
            self._alarm.cancel()
        if due := self._next_due():
            self._alarm = self._services.clock.call_at(max(due.at, not_before), self._on_timer)

    def _next_due(self) -> timers.Due | None:
        """With nobody there the table sleeps."""
        return self._live.next_due() if self._broadcast.clients else None

    def _on_timer(self) -> None:
        # One at a time, or whoever connects while a master thinks would set it thinking again.
        if not self._acting:
            self._acting = True
            self._spawn(self._act())

    async def _act(self) -> None:
        not_before = 0.0
        try:
            # A master thinks outside the queue, so that nobody waits for it.
            turn, thought = await self._ask_master()
            await self._commits.commit(lambda table: self._decide(table, turn, thought))
        except Exception as error:
            expected = isinstance(error, RefusedError)
            # A table may be deleted while its bot thinks.
            if not self._live.closed or not expected:
                code = self._live.table.code
                log.error("A move at table %s failed: %r", code, error, exc_info=not expected)
            not_before = self._live.now() + RETRY_AFTER
        self._acting = False
        self.reset(not_before)

    def _masters_turn(self, due: timers.Due | None) -> str | None:
        """The turn token, if what is due is a master's move."""
        table = self._live.table
        if isinstance(due, timers.BotMove) and table.rank_of(table.seats[due.seat]) == "master":
            return match.turn_token(table, due.seat)
        return None

    async def _ask_master(self) -> tuple[str | None, Model | None]:
        due, table = self._next_due(), self._live.table
        if not isinstance(due, timers.BotMove) or not (turn := self._masters_turn(due)):
            return None, None
        knowledge, seed = match.knowledge(table, due.seat), self._services.rng.getrandbits(64)
        return turn, await self._services.masters.decide(table.game, knowledge, str(seed))

    def _decide(self, table: Table, turn: str | None, thought: Model | None) -> Decision:
        # Looked up again inside the queue: the player may have just moved, or come back.
        live, due = self._live, self._next_due()
        if due is None or due.at > live.now() or self._masters_turn(due) != turn:
            return None
        if live.store_failed and timers.is_for_lateness(due):
            # Nobody is late while moves are refused. An empty change shows when that has ended.
            return Change(table)
        if isinstance(due, timers.NewHost):
            return seating.pass_host(
                table, due.heir, "owner" if due.heir.id == table.owner else "away"
            )
        if isinstance(due, timers.OutOfTime):
            return controls.time_up(table)
        if isinstance(due, timers.Upkeep):
            return Change(table if table.match else lineup.with_arrivals(table, live.attendance()))
        return match.plan_for_bot(table, due.seat, due.mover, self._services.rng, thought)
