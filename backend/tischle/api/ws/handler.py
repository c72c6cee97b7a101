"""The table's websocket: its `hello`, its place at the table, and the reading of its frames."""

import asyncio
from contextlib import AsyncExitStack, suppress
from typing import Any

import msgpack
from fastapi import WebSocket, WebSocketDisconnect
from pydantic import TypeAdapter, ValidationError

from tischle.api.guards.body_limits import MAX_BODY_BYTES, TOO_DEEP, too_deep, too_wide
from tischle.api.guards.limits import OUTFLOW, Limits, sender
from tischle.api.metrics import SOCKETS, UNSENT
from tischle.api.wire import LEAN_PROTOCOL, PROTOCOL, ClientMessage, Hello
from tischle.api.ws.backlog import Backlog
from tischle.api.ws.line import Line
from tischle.api.ws.outbox import Outbox
from tischle.api.ws.socket_limits import SocketLimits
from tischle.refusal import Refusal, RefusedError
from tischle.table.model import codes, refusals
from tischle.table.model.commands import MAX_ID_LENGTH
from tischle.table.runtime.registry import Tables
from tischle.table.runtime.room import Room
from tischle.table.runtime.sections import Stream

HELLO_WITHIN = 10.0
CLOSE_WITHIN = 5.0
MAX_ITEMS = 256
TOO_WIDE = refusals.malformed("message", f"no array or map may have more than {MAX_ITEMS} items")
NOT_MSGPACK = refusals.malformed("message", "must be a binary frame with one msgpack map")
NO_HELLO = refusals.malformed("message", "the first one must be `hello`")
LATE_HELLO = refusals.malformed("message", f"`hello` must come within {HELLO_WITHIN:.0f} s")
WRONG_PROTOCOL = refusals.malformed(
    "message.protocol", f"this server speaks protocol {PROTOCOL} and {LEAN_PROTOCOL}"
)

_messages: TypeAdapter[ClientMessage] = TypeAdapter(ClientMessage)


class TableSockets:
    """Serves each socket from its handshake until it closes."""

    def __init__(self, tables: Tables, limits: Limits) -> None:
        self._tables = tables
        self._limits = limits
        self._sockets = SocketLimits(lambda: limits.meter(OUTFLOW))
        self._backlog = Backlog()
        UNSENT.set_function(lambda: self._backlog.size)

    async def serve(self, socket: WebSocket, code: str, in_attempt: bool = False) -> None:
        who, limits = sender(socket), self._limits
        await socket.accept()
        with SOCKETS.track_inprogress(), suppress(TimeoutError, WebSocketDisconnect):
            async with asyncio.timeout(None) as cut_off:
                outbox = Outbox(socket, cut_off, self._backlog)
                try:
                    async with AsyncExitStack() as stay:
                        stay.enter_context(limits.open_socket(who))
                        await _greet(socket, outbox)
                        room = await self._enter(stay, who, code, outbox.token_hash)
                        if not in_attempt:
                            await room.inbox.arrive(outbox.token_hash)
                        crowd = stay.enter_context(self._sockets.place(room.table, outbox))
                        await crowd.let_in()
                        line = Line(room, outbox, in_attempt, limits.throttle(), crowd.outflow)
                        stay.callback(line.attach())
                        stay.callback(line.stop_hinting)
                        while True:
                            await line.take(*await _receive(socket))
                except RefusedError as error:
                    outbox.dismiss(error.refusal)
                    if outbox.writer:
                        await asyncio.wait([outbox.writer], timeout=CLOSE_WITHIN)
                finally:
                    outbox.close()

    async def _enter(
        self, stay: AsyncExitStack, who: str, code: str, token_hash: str | None
    ) -> Room:
        """An address that may guess no more still gets in with a token, and learns nothing else."""
        tables, limits = self._tables, self._limits
        try:
            limits.spend("requests", who)
            await limits.before_guess(who, code)
            with limits.guess(who, code):
                return await stay.enter_async_context(tables.visit(code))
        except RefusedError as error:
            if error.refusal.code != "limited" or not await _holds(tables, code, token_hash):
                raise
        limits.learn(who, code)
        return await stay.enter_async_context(tables.visit(code))


async def _holds(tables: Tables, code: str, token_hash: str | None) -> bool:
    with suppress(RefusedError):
        return (await tables.read(code)).member_with(token_hash) is not None
    return False


def _unpacked(data: bytes) -> Any:
    # The decoder sets room aside for as many items as a frame claims to have. Skipping sets none
    # aside, and fails unless they are all there.
    skipper = msgpack.Unpacker(max_buffer_size=MAX_BODY_BYTES)
    skipper.feed(data)
    skipper.skip()
    return msgpack.unpackb(data)


async def _receive(socket: WebSocket) -> tuple[ClientMessage | Refusal, str | None]:
    """The next message or what is wrong with it, and its id if that much could be read."""
    frame = await socket.receive()
    if frame["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    try:
        fields = _unpacked(data := frame.get("bytes") or b"")
    except msgpack.StackError:
        return TOO_DEEP, None
    except (ValueError, TypeError, msgpack.OutOfData):
        return NOT_MSGPACK, None
    if not isinstance(fields, dict):
        return NOT_MSGPACK, None
    given = fields.get("id")
    message_id = given if isinstance(given, str) and len(given) <= MAX_ID_LENGTH else None
    if too_deep(fields):
        return TOO_DEEP, message_id
    # Each item takes a byte at least.
    if len(data) > MAX_ITEMS and too_wide(fields, MAX_ITEMS):
        return TOO_WIDE, message_id
    try:
        return _messages.validate_python(fields), message_id
    except ValidationError as error:
        return refusals.invalid(error, "message"), message_id


async def _greet(socket: WebSocket, outbox: Outbox) -> None:
    """Learns the client's token and protocol from its `hello`."""
    try:
        async with asyncio.timeout(HELLO_WITHIN):
            hello, _ = await _receive(socket)
    except TimeoutError:
        raise RefusedError(LATE_HELLO) from None
    if not isinstance(hello, Hello):
        raise RefusedError(hello if isinstance(hello, Refusal) else NO_HELLO)
    if hello.protocol not in (PROTOCOL, LEAN_PROTOCOL):
        raise RefusedError(WRONG_PROTOCOL)
    outbox.token_hash = None if hello.token is None else codes.digest(hello.token)
    outbox.stream = Stream() if hello.protocol == LEAN_PROTOCOL else None
