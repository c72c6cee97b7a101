"""Spaces out the sockets that open at one table, so that a crowd leaves time for the others."""

import asyncio
from contextlib import suppress
from weakref import WeakValueDictionary

from starlette.types import ASGIApp, Receive, Scope, Send

from tischle.table.model import codes

# Several times what it costs to accept and welcome one.
ONE_EVERY = 0.004
# The limits for an address come later, so a flood must not keep a table's own people waiting.
WAIT_AT_MOST = 2.0


class SocketPacing:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._queues: WeakValueDictionary[str | None, asyncio.Lock] = WeakValueDictionary()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            await self._wait(scope["path"])
        await self._app(scope, receive, send)

    async def _wait(self, path: str) -> None:
        code = codes.read_code(path.removesuffix("/ws").removesuffix("/today").rpartition("/")[2])
        queue = self._queues.setdefault(code, asyncio.Lock())
        with suppress(TimeoutError):
            async with asyncio.timeout(WAIT_AT_MOST), queue:
                await asyncio.sleep(ONE_EVERY)
