"""What each message of a socket does, once that socket has its place at a table."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from time import perf_counter
from typing import assert_never

from tischle.api.guards.rates import Meter
from tischle.api.metrics import MOVES
from tischle.api.wire import (
    LEAN_PROTOCOL,
    Ack,
    AskHint,
    ClientMessage,
    ErrorMessage,
    Hello,
    Hint,
    Ping,
    Pong,
    Sync,
    Watch,
)
from tischle.api.ws.outbox import Outbox
from tischle.refusal import Refusal, RefusedError
from tischle.table.model import refusals
from tischle.table.model.commands import BaseCommand, Command
from tischle.table.runtime.room import Room

SECOND_HELLO = refusals.malformed("message", "`hello` was already said")
NOT_LEAN = refusals.malformed("message.type", f"needs protocol {LEAN_PROTOCOL}")


@dataclass(slots=True)
class Line:
    """A socket at a table, or in its member's attempt at today's game."""

    room: Room
    outbox: Outbox
    in_attempt: bool
    throttle: Callable[[], float]
    outflow: Meter
    _hinting: asyncio.Task[None] | None = None

    def attach(self) -> Callable[[], None]:
        """Returns what detaches it."""
        if self.in_attempt:
            return self.room.attempts.attach(self.outbox)
        self.room.attach(self.outbox)
        return partial(self.room.detach, self.outbox)

    async def take(self, message: ClientMessage | Refusal, message_id: str | None) -> None:
        wait = max(self.throttle(), 0 if type(message) is Ping else self.outflow.wait())
        if wait > 0:
            # Slowed and never refused: a quick program needs no code for it.
            await asyncio.sleep(wait)
        try:
            match message:
                case BaseCommand():
                    await self._command(message)
                case Refusal():
                    raise RefusedError(message)
                case Hello():
                    raise RefusedError(SECOND_HELLO)
                case Watch() | Sync():
                    self._steer_stream(message)
                case AskHint():
                    self._start_hinting(message)
                case Ping():
                    self._answer(Pong())
                case _:
                    assert_never(message)
        except RefusedError as error:
            self.outbox.send(ErrorMessage.of(error.refusal, id=message_id))

    async def _command(self, command: Command) -> None:
        with self.outbox.answering():
            began = perf_counter()
            seq = await self.room.inbox.command(self.outbox, command, self.in_attempt)
            MOVES.observe(perf_counter() - began)
            self._answer(Ack(id=command.id, seq=seq))

    def _answer(self, answer: Ack | Pong) -> None:
        self.room.live.broadcast.send_missed(self.outbox)
        self.outbox.send(answer)

    def _steer_stream(self, message: Watch | Sync) -> None:
        room, outbox = self.room, self.outbox
        if outbox.stream is None:
            raise RefusedError(NOT_LEAN)
        room.live.broadcast.send_missed(outbox)
        if isinstance(message, Watch):
            outbox.stream.watching = frozenset(message.seats)
        else:
            outbox.stream.sent = None
            (room.attempts if self.in_attempt else room.live).show(outbox)

    def _start_hinting(self, asked: AskHint) -> None:
        """A hint is worked out on the side, so that the same socket's moves and pings go on."""
        if self.in_attempt:
            raise RefusedError(refusals.HINTS_OFF)
        if self._hinting and not self._hinting.done():
            raise RefusedError(refusals.ONE_HINT)
        self._hinting = asyncio.create_task(self._hint(asked))

    def stop_hinting(self) -> None:
        if self._hinting:
            self._hinting.cancel()

    async def _hint(self, asked: AskHint) -> None:
        try:
            move, rank = await self.room.hint(self.outbox, asked.turn)
            self.outbox.send(Hint(id=asked.id, turn=asked.turn, move=move, rank=rank))
        except RefusedError as error:
            self.outbox.send(ErrorMessage.of(error.refusal, id=asked.id))
