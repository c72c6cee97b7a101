"""One socket's way out: its own writer and a bounded queue, so that no client delays a table."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from fastapi import WebSocket, WebSocketDisconnect

from tischle.api.errors import STATUS
from tischle.api.packing import packed
from tischle.api.wire import ErrorMessage
from tischle.model import Model
from tischle.refusal import Refusal

MAX_QUEUED = 256


class Line:
    def __init__(self, socket: WebSocket, on_stuck: asyncio.Timeout) -> None:
        self.token_hash: str | None = None
        self._socket = socket
        self._on_stuck = on_stuck
        # Frames, and at the end a close code. An `asyncio.Queue` would take 3 KB for each socket.
        self._queue: list[bytes | int] = []
        self._filled: asyncio.Future[None] | None = None
        self._answering = False
        self._dismissed: Refusal | None = None
        self.writer = asyncio.create_task(self._write())

    def send(self, message: Model) -> None:
        if len(self._queue) < MAX_QUEUED:
            self._put(packed(message))
        elif not self._on_stuck.expired():
            # Even `close` blocks on a client that doesn't read, so the handler is cut off instead.
            self._on_stuck.reschedule(0)

    def dismiss(self, why: Refusal) -> None:
        """Says why and closes, after all that is queued and any answer that is under way."""
        self._dismissed = why
        if not self._answering:
            self.send(ErrorMessage.of(why, id=None))
            self._put(4000 + STATUS[why.code])

    @contextmanager
    def answering(self) -> Iterator[None]:
        self._answering = True
        try:
            yield
        finally:
            self._answering = False
            if self._dismissed:
                self.dismiss(self._dismissed)

    def _put(self, item: bytes | int) -> None:
        self._queue.append(item)
        if self._filled is not None and not self._filled.done():
            self._filled.set_result(None)

    async def _next(self) -> bytes | int:
        if not self._queue:
            self._filled = self.writer.get_loop().create_future()
            await self._filled
        return self._queue.pop(0)

    async def _write(self) -> None:
        # Starlette raises RuntimeError once the other side has closed; the reader sees that too.
        with suppress(WebSocketDisconnect, RuntimeError):
            while isinstance(item := await self._next(), bytes):
                await self._socket.send_bytes(item)
            await self._socket.close(item)
