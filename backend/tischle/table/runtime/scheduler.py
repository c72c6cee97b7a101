"""Wakes a table for what it does by itself: bots, stand-ins, clocks and a new host."""

import logging

from tischle.model import Model
from tischle.refusal import RefusedError
from tischle.table.model.match import Match, rank_of
from tischle.table.model.table import Change, Table
from tischle.table.rules import attempts, controls, lineup, matches, play, seating, timers
from tischle.table.rules.dispatch import Context, Decision
from tischle.table.runtime.inbox import Inbox, Spawn
from tischle.table.runtime.live import LiveTable
from tischle.table.services import Alarm, Services

RETRY_AFTER = 2.0
ASK_AGAIN_AFTER = 0.25
log = logging.getLogger(__name__)


class Scheduler:
    """For the table itself or, with `attempt_of`, for the masters in that member's attempt."""

    def __init__(
        self,
        live: LiveTable,
        inbox: Inbox,
        services: Services,
        spawn: Spawn,
        attempt_of: str | None = None,
    ) -> None:
        self._attempt_of = attempt_of
        self._live = live
        self._inbox = inbox
        self._services = services
        self._spawn = spawn
        self._alarm: Alarm | None = None
        self._rings_at: float | None = None
        self._acting = False

    def reset(self, not_before: float = 0.0) -> None:
        """Sets the alarm for whatever is due next."""
        due = None if self._live.closed else self._next(self._live.table)[0]
        if (at := max(due.at, not_before) if due else None) == self._rings_at:
            return
        if self._alarm is not None:
            self._alarm.cancel()
        self._rings_at = at
        self._alarm = None if at is None else self._services.clock.call_at(at, self._on_timer)

    def _next(self, table: Table) -> tuple[timers.Due | None, Match | None]:
        """What is due next, and the match. With nobody there, nothing is."""
        live, pace = self._live, self._services.pace
        if self._attempt_of is None:
            due = live.broadcast.clients and timers.next_due(table, live.presence, pace, live.now())
            return due or None, table.match
        match = attempts.by_member(table).get(self._attempt_of)
        is_there = match and self._attempt_of in live.attempts
        return timers.next_in_attempt(match, pace) if match and is_there else None, match

    def _on_timer(self) -> None:
        self._rings_at = None
        # One at a time, or whoever connects while a master thinks would set it thinking again.
        if not self._acting:
            self._acting = True
            self._spawn(self._act())

    async def _act(self) -> None:
        not_before = 0.0
        try:
            # A master thinks outside the table's task, so that nobody waits for it.
            turn, thought = await self._ask_master()
            if self._attempt_of and thought is None:
                # No lesser bot stands in here, or the game would depend on the server's load.
                not_before = self._live.now() + ASK_AGAIN_AFTER
            else:
                await self._inbox.submit(lambda table, it: self._decide(table, it, turn, thought))
        except Exception as error:
            expected = isinstance(error, RefusedError)
            # A table may be deleted while its bot thinks.
            if not self._live.closed or not expected:
                code = self._live.table.code
                log.error("A move at table %s failed: %r", code, error, exc_info=not expected)
            not_before = self._live.now() + RETRY_AFTER
        self._acting = False
        self.reset(not_before)

    async def _ask_master(self) -> tuple[str | None, Model | None]:
        due, match = self._next(self._live.table)
        if not (match and isinstance(due, timers.BotMove) and (turn := _masters_turn(match, due))):
            return None, None
        knowledge = match.rules.knowledge(match.state, due.seat)
        masters = self._services.masters
        if match.attempt:
            seed = attempts.masters_seed(match.attempt.luck, due.seat, match.turns[due.seat].moves)
            return turn, await masters.decide(match.game, knowledge, seed, "attempt")
        seed = str(self._services.rng.getrandbits(64))
        return turn, await masters.decide(match.game, knowledge, seed)

    def _decide(
        self, table: Table, context: Context, turn: str | None, thought: Model | None
    ) -> Decision:
        # Looked up again in the table's task: the player may have just moved, or come back.
        due, match = self._next(table)
        if due is None or due.at > context.now or _masters_turn(match, due) != turn:
            return None
        if self._live.store_failed and timers.is_for_lateness(due):
            # Nobody is late while moves are refused. An empty change shows when that has ended.
            return Change(table)
        if isinstance(due, timers.NewHost):
            return seating.pass_host(
                table, due.heir, "owner" if due.heir == table.owner else "away"
            )
        if isinstance(due, timers.Upkeep):
            return Change(table if match else lineup.with_arrivals(table, context.here(table)))
        assert match is not None
        if isinstance(due, timers.OutOfTime):
            return matches.after(table, controls.time_up(match, context.now))
        return play.plan_for_bot(match, due.seat, due.mover, context.rng, thought)


def _masters_turn(match: Match | None, due: timers.Due) -> str | None:
    """The turn token, if what is due is a master's move."""
    if not (isinstance(due, timers.BotMove) and match):
        return None
    is_master = rank_of(match.seats[due.seat], match.settings) == "master"
    return play.turn_token(match, due.seat) if is_master else None
