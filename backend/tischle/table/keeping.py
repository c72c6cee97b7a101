"""How long tables are kept, and the sweep that removes the others."""

import asyncio
import logging
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from tischle.store.base import Expiry, StoreError
from tischle.table.world import World

DAY = 86_400
SWEEP_EVERY = 600
log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Keep:
    """Days after the last use."""

    played: float = 180
    unused: float = 1


KEEP = Keep()


class Keeper:
    def __init__(self, world: World, keep: Keep) -> None:
        self._world = world
        self._keep = keep
        self._visitors: Counter[str] = Counter()

    async def touch(self, code: str) -> None:
        try:
            await self._world.store.touch(code, self._world.clock.now())
        except StoreError as error:
            log.error("A visit to table %s was not stored: %s", code, error)

    @asynccontextmanager
    async def visit(self, code: str) -> AsyncIterator[None]:
        """Enter it before the table is read: a sweep has then either removed it, or leaves it."""
        self._visitors[code] += 1
        try:
            await self.touch(code)
            yield
        finally:
            self._visitors[code] -= 1
            if not self._visitors[code]:
                del self._visitors[code]

    async def sweep(self) -> int:
        """Removes the tables whose time is up, and returns how many. It reads no document."""
        store, now = self._world.store, self._world.clock.now()
        # Whoever stays connected goes on using their table. If that can't be stored, none goes.
        await asyncio.gather(*(store.touch(code, now) for code in self._visitors))
        expiry = Expiry(now - self._keep.played * DAY, now - self._keep.unused * DAY)
        return sum([await store.expire(table, expiry) for table in await store.expired(expiry)])

    async def sweep_forever(self) -> None:
        while True:
            try:
                if removed := await self.sweep():
                    log.info("Tables removed because their time was up: %d.", removed)
            except StoreError as error:
                log.error("The sweep failed: %s", error)
            await asyncio.sleep(SWEEP_EVERY)
