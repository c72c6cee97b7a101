"""The sockets of members who are playing today's game, their masters, and the day's par."""

import asyncio
from collections.abc import Callable

from tischle.refusal import RefusedError
from tischle.table.model import refusals
from tischle.table.model.table import Change, Table
from tischle.table.rules import attempts
from tischle.table.runtime.broadcast import Broadcast, Client
from tischle.table.runtime.inbox import Inbox, Spawn
from tischle.table.runtime.live import LiveTable
from tischle.table.runtime.scheduler import Scheduler
from tischle.table.services import Services


class Attempts:
    """Such a socket is not at the table: it takes no seat there, and shows nobody as online."""

    def __init__(self, live: LiveTable, inbox: Inbox, services: Services, spawn: Spawn) -> None:
        self._live = live
        self._inbox = inbox
        self._services = services
        self._spawn = spawn
        self._schedulers: dict[str, Scheduler] = {}
        self._par_known: asyncio.Event | None = None

    def attach(self, client: Client) -> Callable[[], None]:
        """Returns what detaches it."""
        live = self._live
        if live.closed or (member := live.table.member_with(client.token_hash)) is None:
            raise RefusedError(live.closed or refusals.MEMBERS_ONLY)
        who = member.id
        if who not in live.attempts:
            live.attempts[who] = Broadcast(self._services.clock)
            self._schedulers[who] = Scheduler(live, self._inbox, self._services, self._spawn, who)
        line = live.attempts[who]

        def detach() -> None:
            if client in line.clients:
                line.clients.remove(client)
            if not line.clients and live.attempts.get(who) is line:
                del live.attempts[who]
                self._schedulers.pop(who).reset()

        line.clients.append(client)
        try:
            self.show(client)
        except Exception:
            detach()
            raise
        self.changed()
        return detach

    def show(self, client: Client) -> None:
        for who, line in self._live.attempts.items():
            if client in line.clients:
                line.show(client, *self._live.as_attempt(who), fresh=True)

    def changed(self) -> None:
        for scheduler in self._schedulers.values():
            scheduler.reset()
        # Early, so that it is there when the first member is done.
        if self._schedulers and not self._live.closed and self._par_known is None:
            self._work_out_par()

    async def await_par(self, token_hash: str | None) -> None:
        """If this member is done. Should the master fail, the next call asks again."""
        member = self._live.table.member_with(token_hash)
        own = attempts.by_member(self._live.table).get(member.id) if member else None
        if own and own.finished:
            if self._par_known is None or self._par_known.is_set():
                self._work_out_par()
            if self._par_known:
                await self._par_known.wait()

    def _work_out_par(self) -> None:
        table = self._live.table
        if table.day and table.day.par is None:
            self._par_known = asyncio.Event()
            self._spawn(self._store_par(table, self._par_known))

    async def _store_par(self, asked: Table, known: asyncio.Event) -> None:
        match = next(iter(attempts.by_member(asked).values()))
        assert match.attempt is not None

        def decide(table: Table, _: object) -> Change | None:
            # Another server may have been quicker, or the day may be over.
            same = table.day is not None and table.day == asked.day
            return Change(table.but(day=table.day.but(par=par))) if same and table.day else None

        try:
            if par := await self._services.masters.par(
                match.game, match.settings, match.attempt.luck
            ):
                await self._inbox.submit(decide)
                self._par_known = None
        except RefusedError:
            pass  # The store has said why, and whoever asks next tries again.
        finally:
            known.set()
