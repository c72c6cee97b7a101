"""Spaces out the sockets that open at one table, so that a crowd leaves time for the others."""

import asyncio
from contextlib import suppress
from weakref import WeakValueDictionary

from tischle.table.model import codes

# Several times what it costs to accept and welcome one.
ONE_EVERY = 0.004
# The limits for an address come later, so a flood must not keep a table's own people waiting.
WAIT_AT_MOST = 2.0


class SocketPacing:
    def __init__(self) -> None:
        self._queues: WeakValueDictionary[str | None, asyncio.Lock] = WeakValueDictionary()

    async def wait(self, typed_code: str) -> None:
        queue = self._queues.setdefault(codes.read_code(typed_code), asyncio.Lock())
        with suppress(TimeoutError):
            async with asyncio.timeout(WAIT_AT_MOST), queue:
                await asyncio.sleep(ONE_EVERY)
