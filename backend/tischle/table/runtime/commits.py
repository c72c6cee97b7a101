"""The one way for every change of a table: decide, simulate, apply, commit, and only then send."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TypeAlias
from uuid import uuid4

from tischle.physics.recording import Recording
from tischle.refusal import Refusal, RefusedError
from tischle.store.base import PostRow, StoreError
from tischle.table import audit
from tischle.table.model import refusals
from tischle.table.model.document import Change, Lookup, Table
from tischle.table.rules import chat, match, time_shift
from tischle.table.rules.dispatch import Deletion, settled
from tischle.table.runtime.live import LiveTable
from tischle.table.runtime.sync import Sync
from tischle.table.runtime.watchdog import STALL
from tischle.table.services import Services
from tischle.table.storage import history, repository, roll

# What to do with the table as it now stands; None if there is nothing to do.
Decision: TypeAlias = Change | match.Plan | Deletion | Lookup | Refusal | None
Decide: TypeAlias = Callable[[Table], Decision]
Note: TypeAlias = Callable[[Table], Table]
log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class _Tossed:
    plan: match.Plan
    turn: str | None
    recording: Recording | None

    def is_for(self, plan: match.Plan, table: Table) -> bool:
        """Whether it is the same move in the same turn, so that only its chance may differ."""
        same = (plan.seat, plan.move, plan.mover) == (
            self.plan.seat,
            self.plan.move,
            self.plan.mover,
        )
        return same and match.turn_token(table, plan.seat) == self.turn


class CommitQueue:
    def __init__(
        self, live: LiveTable, sync: Sync, services: Services, check_clock: Callable[[], None]
    ) -> None:
        self._live = live
        self._sync = sync
        self._services = services
        self._check_clock = check_clock
        self._lock = asyncio.Lock()

    async def load(self) -> None:
        if not self._sync.is_current():
            async with self._lock:
                await self._sync.load()

    async def catch_up(self) -> None:
        async with self._lock:
            # The notice of this server's own change may come before the swap's answer.
            if self._sync.is_behind():
                self._check_clock()
                await self._sync.catch_up()

    async def commit(self, decide: Decide, note: Note | None = None) -> int:
        """Returns the `seq` that shows the change. `note` adds to whatever was decided."""
        early = await self._toss_early(decide)
        async with self._lock:
            self._check_clock()
            try:
                await self._sync.catch_up()
                while not await self._try(decide, note, early):
                    # Another writer came first: decide again, turn token and all, on its table.
                    await self._sync.reload()
            except RefusedError as error:
                if error.refusal == refusals.NOT_STORED:
                    self._live.store_failed = True
                    self._live.restart_timers()
                raise
            return self._live.table.seq

    async def _toss_early(self, decide: Decide) -> _Tossed | None:
        """Where seats toss apart, each is simulated before it queues, so none waits for another."""
        table = None if self._live.closed else self._live.table
        if not (table and table.match and table.rules.simultaneous):
            return None
        plan = decide(table)
        if not isinstance(plan, match.Plan) or plan.toss is None:
            return None
        return _Tossed(plan, match.turn_token(table, plan.seat), await self._throw(plan))

    async def _try(self, decide: Decide, note: Note | None, early: _Tossed | None) -> bool:
        """False if the stored table is no longer the one that was decided on."""
        live, began = self._live, self._live.now()
        if live.closed:
            raise RefusedError(live.closed)
        decision = decide(live.table)
        while isinstance(decision, Lookup):
            decision = decision.then(await roll.look_up(self._services.store, live.table, decision))
        if decision is None:
            return True
        if isinstance(decision, Refusal):
            raise RefusedError(decision)
        if isinstance(decision, Deletion):
            await repository.stored(self._services.store.delete(live.table.id))
            audit.note(live.table, f"was deleted by its owner {live.table.owner}")
            live.close(refusals.TABLE_DELETED)
            return True

        is_move = isinstance(decision, match.Plan)
        if isinstance(decision, match.Plan):
            change = await self._make_move(decision, early)
        else:
            change = settled(decision, live.attendance(), live.now())
        change = chat.with_result(live.table, change, live.now())
        table, jumped = self._stamped(note(change.table) if note else change.table), live.jumped
        if not await self._store(table, change):
            return False

        before, live.table = live.table, time_shift.shifted(table, live.jumped - jumped)
        if not is_move:  # A move changes nobody's place.
            audit.changed(before, table, change.events)
            self._sync.see_who_is_online()
        if live.store_failed or live.now() - began > STALL:
            live.store_failed = False
            live.presence = live.presence.afresh(live.now())
        live.publish(change.events, change.apart)
        if change.amendment:
            await self._scrub()
        return True

    async def _scrub(self) -> None:
        try:
            await self._services.store.scrub(self._live.table.id)
        except StoreError as error:
            # The change is stored, so this must not pass for a failure that changed nothing.
            log.warning("Old copies of table %s are left: %s", self._live.table.code, error)

    async def _throw(self, plan: match.Plan) -> Recording | None:
        toss = plan.toss
        return await self._services.dice.throw(toss.dice, toss.faces, toss.flick) if toss else None

    async def _make_move(self, plan: match.Plan, early: _Tossed | None) -> Change:
        if early and early.is_for(plan, self._live.table):
            plan, recording = early.plan, early.recording
        else:
            recording = await self._throw(plan)
        await self._services.store.gather()
        return match.make(self._live.table, plan, recording, self._live.move_timing())

    def _stamped(self, table: Table) -> Table:
        live, now = self._live, self._live.now()
        host_seen = table.host != live.table.host or table.host in live.presence.online
        return table.but(
            seq=live.table.seq + 1,
            host_seen_at=now if host_seen else table.host_seen_at,
            seen_at=live.presence.to_store(table.seen_at, now),
        )

    async def _store(self, table: Table, change: Change) -> bool:
        before, now = self._live.table, self._live.now()
        added = history.added(before, change.ended or table, change.notes, now)
        added = await roll.with_members(self._services.store, added, change)
        if post := change.post:
            posted = PostRow(f"msg_{uuid4().hex}", post.kind, post.match_id, now, post.due_at)
            added = replace(added, post=posted)
        added = self._sync.with_events(added, table, change.events)
        row = repository.to_row(table, now)
        return await repository.stored(self._services.store.swap(row, before.seq, added))
