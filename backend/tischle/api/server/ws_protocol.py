"""Bounds on a connection that uvicorn has no setting for. No other file uses its internals.

Closing a connection first sends what is waiting. To a client that has stopped reading that takes
for ever, so such a connection is aborted.
"""

import asyncio
import random
import socket
import time
from collections import deque
from contextlib import suppress
from typing import Any, ClassVar

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol, RequestResponseCycle
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame
from websockets.protocol import State

from tischle.api.guards.rates import Meter, Rate
from tischle.packing import SEND_NOW

# Left alone, the system lets each of its buffers grow to several megabytes.
SYSTEM_BUFFERS = {socket.SO_SNDBUF: 128 * 1024, socket.SO_RCVBUF: 32 * 1024}
WRITE_BUFFER = 16 * 1024
LOOK_EVERY = 5.0
# Looks are counted and not timed, so a server that stood still blames no client for it.
STALLED_AFTER_LOOKS = 4
MAX_HEAD_BYTES = 64 * 1024
MAX_HEADERS = 200
MAX_PIPELINED = 32
PARSED_AT_ONCE = 4096
# Pings, pongs and fragments, which the app never sees and so cannot slow down.
SMALL_FRAMES = Rate(1000, 0.02)


def _bound_buffers(transport: asyncio.Transport) -> None:
    transport.set_write_buffer_limits(WRITE_BUFFER)
    # The client may be gone already.
    with suppress(OSError):
        for option, size in SYSTEM_BUFFERS.items():
            transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, option, size)


class HttpProtocol(HttpToolsProtocol):
    """Cuts off a client that stalls, or whose requests would pile up before the app sees them."""

    _head_bytes = 0
    _idle_looks = 0
    _unsent = 0
    _last_request: object = None
    _answering: RequestResponseCycle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        _bound_buffers(transport)
        self._next_look = self.loop.call_later(LOOK_EVERY, self._look)

    def connection_lost(self, exc: Exception | None) -> None:
        self._next_look.cancel()
        self._drop_answer()
        super().connection_lost(exc)

    def _start_asgi_task(self, cycle: RequestResponseCycle, app: Any) -> None:
        self._answering = cycle
        super()._start_asgi_task(cycle, app)

    def _drop_answer(self) -> None:
        """Uvicorn tells only the latest request that the line is gone, and only a moment later.

        The one that is being answered would write to the closed line, and log a traceback.
        """
        if self._answering and not self._answering.response_complete:
            self._answering.disconnected = True
            self._answering.message_event.set()

    def data_received(self, data: bytes) -> None:
        for start in range(0, len(data), PARSED_AT_ONCE):
            piece = data[start : start + PARSED_AT_ONCE]
            self._head_bytes += len(piece)
            super().data_received(piece)
            if self.transport.is_closing():
                self._drop_answer()
                return
            if self.transport.get_protocol() is not self:  # It has become a websocket.
                self._next_look.cancel()
                return
            if (
                self._head_bytes > MAX_HEAD_BYTES
                or len(self.headers or ()) > MAX_HEADERS
                or len(self.pipeline) > MAX_PIPELINED
            ):
                self.transport.abort()
                self._drop_answer()
                return

    def on_body(self, body: bytes) -> None:
        self._head_bytes -= len(body)
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._head_bytes = 0
        super().on_message_complete()

    def resume_writing(self) -> None:
        self._idle_looks = 0
        super().resume_writing()

    def _look(self) -> None:
        """Only a whole request or the reading of an answer is progress: a trickle is none."""
        unsent, request = self.transport.get_write_buffer_size(), self.cycle
        served = request is not self._last_request or (request and not request.response_complete)
        progress = unsent < self._unsent or (served and not unsent)
        self._unsent, self._last_request = unsent, request
        self._idle_looks = 0 if progress else self._idle_looks + 1
        if self._idle_looks < STALLED_AFTER_LOOKS:
            self._next_look = self.loop.call_later(LOOK_EVERY, self._look)
        else:
            self.transport.abort()


class SocketProtocol(WebSocketsSansIOProtocol):
    _handshakes: ClassVar[deque[tuple["SocketProtocol", bytes]]] = deque()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._small_frames = Meter(SMALL_FRAMES, time.monotonic)

    def data_received(self, data: bytes) -> None:
        if self.handshake_initiated:
            super().data_received(data)
            return
        self.transport.pause_reading()
        self._handshakes.append((self, data))
        if len(self._handshakes) == 1:
            self.loop.call_soon(self._next_handshake)

    @classmethod
    def _next_handshake(cls) -> None:
        """One in each turn of the loop: a crowd's come together, and would hold up every table."""
        first, request = cls._handshakes.popleft()
        if cls._handshakes:
            first.loop.call_soon(cls._next_handshake)
        if not first.transport.is_closing():
            first.transport.resume_reading()
            WebSocketsSansIOProtocol.data_received(first, request)

    async def send(self, message: Any) -> None:
        """Returns once the frame has left the buffer, so that its `Outbox` counts it until then."""
        await super().send(message)
        if not self.writable.is_set():
            message.pop("bytes", None)
            await self.writable.wait()

    def _send_now(self, data: bytes) -> bool:
        if len(data) > WRITE_BUFFER or self.conn.state is not State.OPEN:
            return False
        if self.transport.is_closing() or self.transport.get_write_buffer_size():
            return False
        self.conn.send_binary(data)
        self.transport.write(b"".join(self.conn.data_to_send()))
        return True

    def start_keepalive(self) -> None:
        # The handshake is over, and its headers are some kilobytes a socket.
        self.request.headers.clear()
        self.response.headers.clear()
        self.scope["headers"].clear()  # type: ignore[attr-defined]
        # Sockets that came together, as after a restart, must not be pinged together for ever.
        self.ping_interval = self.ping_interval and self.ping_interval * random.uniform(0.9, 1.1)
        super().start_keepalive()

    def handle_ping(self) -> None:
        if self._within_rate():
            super().handle_ping()

    def handle_pong(self, event: Frame) -> None:
        if self._within_rate():
            super().handle_pong(event)

    def handle_cont(self, event: Frame) -> None:
        # The end of a message is the app's to slow down.
        if event.fin or self._within_rate():
            super().handle_cont(event)

    async def run_asgi(self) -> None:
        self.scope["extensions"][SEND_NOW] = self._send_now  # type: ignore[assignment]
        await super().run_asgi()
        self._cut_if_stuck()

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        self._cut_if_stuck()

    def shutdown(self) -> None:
        super().shutdown()
        self._cut_if_stuck()

    def _within_rate(self) -> bool:
        self._small_frames.add()
        # Empty fragments never add up to a message that is too large.
        if self._small_frames.wait() > 0 or len(self.frames) > SMALL_FRAMES.burst:
            self.transport.abort()
        return not self.transport.is_closing()

    def _cut_if_stuck(self) -> None:
        if self.transport.get_write_buffer_size():
            self.transport.abort()
