"""One socket's way out: its own writer and a bounded queue, so that no client delays a table."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from fastapi import WebSocket, WebSocketDisconnect

from tischle.api.errors import STATUS
from tischle.api.packing import packed
from tischle.api.wire import ErrorMessage
from tischle.model import Model
from tischle.refusal import Refusal
from tischle.table.wire import State

MAX_QUEUED = 256
MAX_BYTES = 2 * 2**20
MAX_BYTES_IN_ALL = 48 * 2**20
# From here on, a state without events gives way to the next one, which says all that it said.
BEHIND_BYTES = 64 * 1024


class Backlog:
    """The bytes that wait for all of a server's sockets. Those furthest behind make room."""

    def __init__(self) -> None:
        self.size = 0
        self._lines: dict[Line, int] = {}

    def of(self, line: "Line") -> int:
        return self._lines.get(line, 0)

    def add(self, line: "Line", size: int) -> None:
        self.size += size
        if held := self._lines.pop(line, 0) + size:
            self._lines[line] = held
        if self.size > MAX_BYTES_IN_ALL:
            # With some to spare, or each further frame would sort them again.
            for furthest in sorted(self._lines, key=self.of, reverse=True):
                furthest.cut()
                if self.size <= 0.9 * MAX_BYTES_IN_ALL:
                    break

    def forget(self, line: "Line") -> None:
        self.size -= self._lines.pop(line, 0)


class Line:
    def __init__(self, socket: WebSocket, on_stuck: asyncio.Timeout, backlog: Backlog) -> None:
        self.token_hash: str | None = None
        self.on_sent: Callable[[int], None] | None = None
        self._socket = socket
        self._on_stuck = on_stuck
        self._backlog = backlog
        # Frames, and at the end a close code. An `asyncio.Queue` would take 3 KB for each socket.
        self._queue: list[bytes | int] = []
        self._filled: asyncio.Future[None] | None = None
        self._last_gives_way = False
        self._skipped = 0
        self._answering = False
        self._dismissed: Refusal | None = None
        self._closed = False
        self.writer = asyncio.create_task(self._write())

    def send(self, message: Model) -> None:
        if self._closed:
            return
        state = message if type(message) is State else None
        behind = self._queue and self._backlog.of(self) > BEHIND_BYTES
        if behind and state and self._last_gives_way and isinstance(last := self._queue[-1], bytes):
            self._queue.pop()
            self._backlog.add(self, -len(last))
            self._skipped += 1
        if len(self._queue) + self._skipped >= MAX_QUEUED or self._backlog.of(self) > MAX_BYTES:
            self.cut()
            return
        self._last_gives_way = state is not None and not state.events
        self._put(frame := packed(message))
        self._backlog.add(self, len(frame))

    def dismiss(self, why: Refusal) -> None:
        """Says why and closes, after all that is queued and any answer that is under way."""
        self._dismissed = why
        if not self._answering:
            self.send(ErrorMessage.of(why, id=None))
            self._put(4000 + STATUS[why.code])

    def cut(self) -> None:
        """Even closing a socket blocks on a client that doesn't read, so its handler is ended."""
        self.close()
        if not self._on_stuck.expired():
            self._on_stuck.reschedule(0)

    def close(self) -> None:
        self._closed = True
        self._queue.clear()
        self._backlog.forget(self)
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

    def _put(self, item: bytes | int) -> None:
        self._queue.append(item)
        if self._filled is not None and not self._filled.done():
            self._filled.set_result(None)

    async def _write(self) -> None:
        # Starlette raises RuntimeError once the other side has closed; the reader sees that too.
        with suppress(WebSocketDisconnect, RuntimeError):
            while not self._closed:
                if not self._queue:
                    self._filled = self.writer.get_loop().create_future()
                    await self._filled
                elif isinstance(item := self._queue.pop(0), int):
                    await self._socket.close(item)
                    break
                else:
                    await self._write_frame(item)
                    del item  # Or each idle socket would keep its last frame.

    async def _write_frame(self, frame: bytes) -> None:
        # Until it is out, the transport holds a copy.
        self._backlog.add(self, len(frame))
        await self._socket.send_bytes(frame)
        self._skipped = 0
        if not self._closed:
            self._backlog.add(self, -2 * len(frame))
        if self.on_sent:
            self.on_sent(len(frame))
