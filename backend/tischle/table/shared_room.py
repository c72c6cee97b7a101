"""A table that other servers serve too. Its copy may be stale, so it asks before it answers."""

from collections.abc import Callable
from dataclasses import replace

from tischle.games.base import Rank
from tischle.model import Model
from tischle.refusal import Refusal, RefusedError
from tischle.store.base import History, Row
from tischle.store.peers import News, Peers
from tischle.table import refusals, relay, shelf
from tischle.table.document import Change, Table
from tischle.table.presence import Presence
from tischle.table.room import Client, Room
from tischle.table.world import World


class SharedRoom(Room):
    def __init__(
        self, code: str, world: World, peers: Peers, on_unused: Callable[[], object]
    ) -> None:
        super().__init__(code, world, on_unused)
        self._peers = peers
        self._others: list[relay.Report] = []
        self._outages = peers.outages
        self._healed_at = 0.0
        self._heard_seq = 0
        self._in_doubt = False
        self._following = False

    def release(self) -> None:
        super().release()
        if not self._users and self._loaded:
            self._peers.unfollow(self.table.id)

    async def load(self) -> None:
        async with self._queue:
            await self._catch_up()
            # Also if the table has just turned out to be gone: its code may be another's by now.
            if not self._loaded:
                await self._read()
                self._presence, self._heard_seq = Presence(), 0
                self._peers.follow(self.table.id, self)
                await self._catch_up()
            if not self._loaded:
                raise RefusedError(refusals.NO_TABLE)

    async def hint(self, client: Client, turn: str | None) -> tuple[Model, Rank]:
        await self.change(lambda _: None)
        return await super().hint(client, turn)

    def nudge(self, seq: int | None) -> None:
        self._heard_seq = max(self._heard_seq, seq or 0)
        self._in_doubt |= seq is None
        if self._behind() and not self._following:
            self._following = True
            self._spawn(self._follow())

    def _behind(self) -> bool:
        return self._loaded and (self._in_doubt or self._heard_seq > self.table.seq)

    async def _follow(self) -> None:
        try:
            while self._behind():
                async with self._queue:
                    # The notice of this server's own change may come before the swap's answer.
                    if self._behind():
                        await self._catch_up()
        except RefusedError as error:
            # Once the store is back, every room is nudged again.
            if error.refusal != refusals.NOT_STORED:
                self._close(error.refusal)
        finally:
            self._following = False

    async def _catch_up(self) -> None:
        if not self._loaded:
            return
        self._in_doubt, self._heard_seq = False, 0
        news = await shelf.stored(self._peers.news(self.table.id, self.table.seq))
        if news is None:
            self._close(refusals.TABLE_DELETED)
        elif news.seq < self.table.seq:
            # The database was put back to a backup. On one socket `seq` never falls.
            self._close(refusals.NOT_STORED)
        else:
            await self._take(news)

    async def _take(self, news: News) -> None:
        before = self._presence
        if self._outages != self._peers.outages:
            # Nobody could move or come back meanwhile, so every grace and clock starts afresh.
            self._outages, self._healed_at = self._peers.outages, self.now()
            self._presence = Presence(before.online, left_at=before.left_at)
        self._others = [relay.Report.model_validate_json(told) for told in news.presence]
        for step in news.steps:
            row = Row(self.table.id, self._code, step.seq, self.now(), step.document)
            self.table = self._with_host_seen(shelf.from_row(row))
            self._see_who_is_online()
            self._publish(self._clients, relay.load_events(self.table, step.events))
        if unexplained := self.table.seq < news.seq:
            await self._read()
        self._see_who_is_online()
        if unexplained or (not news.steps and self._presence != before):
            self._publish(self._clients)

    async def _lost_swap(self) -> None:
        await self._catch_up()
        if not self._loaded:
            raise RefusedError(self._closed_for)

    def _added(self, table: Table, change: Change, now: float) -> History:
        return replace(super()._added(table, change, now), events=relay.dump_events(change.events))

    def _close(self, why: Refusal) -> None:
        self._peers.unfollow(self.table.id)
        self._others = []
        super()._close(why)

    def _see_who_is_online(self) -> bool:
        before, here = self._presence.online, self._connected()
        # By id and not as told: a report may still name someone who has left the table since.
        told = {who for other in self._others for who in other.online}
        online = here | {player.id for player in self.table.players if player.id in told}
        seen = self._presence.seeing(self.table, online, self.now())
        self._presence = relay.agreed(self.table, seen, self._others, self._healed_at)
        if self._loaded:
            report = relay.report(here, self._presence) if self._clients else None
            self._peers.announce(self.table.id, report)
        return online != before
