"""One socket's way out. Frames that have to wait are bounded, so no client delays a table."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from fastapi import WebSocket, WebSocketDisconnect

from tischle.api.errors import STATUS
from tischle.api.wire import ErrorMessage
from tischle.api.ws.backlog import Backlog
from tischle.model import Model
from tischle.packing import SEND_NOW, Frame, SendNow, packed
from tischle.refusal import Refusal
from tischle.table.runtime.sections import Stream

MAX_QUEUED = 256
MAX_BYTES = 2 * 2**20
# From here on, a state without events gives way to the next one, which says all that it said.
BEHIND_BYTES = 64 * 1024


class Outbox:
    def __init__(
        self, socket: WebSocket, on_stuck: asyncio.Timeout, backlog: Backlog | None = None
    ) -> None:
        self.token_hash: str | None = None
        self.stream: Stream | None = None
        self.last_command: str | None = None
        self.on_sent: Callable[[int], None] | None = None
        self._socket = socket
        self._on_stuck = on_stuck
        self._backlog = backlog or Backlog()
        # An `asyncio.Queue` would take 3 KB for each socket.
        self._queue: list[Frame] = []
        self._being_written = 0
        self._close_code: int | None = None
        self._skipped = 0
        self._answering = False
        self._dismissed: Refusal | None = None
        self._closed = False
        self._send_now: SendNow | None = socket.scope.get("extensions", {}).get(SEND_NOW)
        self.writer: asyncio.Task[None] | None = None
        """Only while frames wait, or the socket is being closed."""

    def send(self, message: Model) -> None:
        self.send_frame(Frame(packed(message)))

    def send_frame(self, frame: Frame) -> None:
        if self._closed or self._close_code:
            return
        if not self.writer and self._send_now and self._send_now(data := frame.own + frame.shared):
            if self.on_sent:
                self.on_sent(len(data))
            return
        if frame.is_state and self._last_gives_way():
            self._drop_last()
            self._skipped += 1
        if len(self._queue) + self._skipped >= MAX_QUEUED or self._backlog.of(self) > MAX_BYTES:
            self.cut()
            return
        self._queue.append(frame)
        self._wake()
        self._backlog.add(self, len(frame.own), frame.shared)

    def dismiss(self, why: Refusal) -> None:
        """Says why and closes, after all that is queued and any answer that is under way."""
        self._dismissed = why
        if not self._answering:
            self.send(ErrorMessage.of(why, id=None))
            self._close_code = self._close_code or 4000 + STATUS[why.code]
            self._wake()

    def cut(self) -> None:
        """Even closing a socket blocks on a client that doesn't read, so its handler is ended."""
        self.close()
        if not self._on_stuck.expired():
            self._on_stuck.reschedule(0)

    def close(self) -> None:
        self._closed = True
        while self._queue:
            self._drop_last()
        self._written()
        if self.writer:
            self.writer.cancel()

    @contextmanager
    def answering(self) -> Iterator[None]:
        self._answering = True
        try:
            yield
        finally:
            self._answering = False
            if self._dismissed:
                self.dismiss(self._dismissed)

    def _last_gives_way(self) -> bool:
        if not self._queue or self._backlog.of(self) <= BEHIND_BYTES:
            return False
        return self._queue[-1].is_state and not self._queue[-1].has_events

    def _drop_last(self) -> None:
        frame = self._queue.pop()
        self._backlog.remove(self, len(frame.own), frame.shared)

    def _take_first(self) -> bytes:
        """It goes on counting until it is written, and all of it is now this socket's own."""
        own, shared, *_ = self._queue.pop(0)
        self._being_written = len(own) + len(shared)
        if shared:
            self._backlog.remove(self, 0, shared)
            self._backlog.add(self, len(shared))
        return own + shared

    def _written(self) -> None:
        if self._being_written:
            self._backlog.remove(self, self._being_written)
            self._being_written = 0

    def _wake(self) -> None:
        if self.writer is None and not self._closed:
            self.writer = asyncio.create_task(self._write())

    async def _write(self) -> None:
        # Starlette raises RuntimeError once the other side has closed; the reader sees that too.
        with suppress(WebSocketDisconnect, RuntimeError):
            while self._queue:
                await self._write_next()
            if self._close_code:
                await self._socket.close(self._close_code)
            else:
                self.writer = None

    async def _write_next(self) -> None:
        # Only the message refers to the frame, so `SocketProtocol` can free it once it has a copy.
        message = {"type": "websocket.send", "bytes": self._take_first()}
        size = self._being_written
        await self._socket.send(message)
        self._written()
        self._skipped = 0
        if self.on_sent:
            self.on_sent(size)
