"""All that a table needs from outside itself. Tests put a fake clock and a seed in here."""

import asyncio
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random
from secrets import SystemRandom
from typing import Literal, Protocol

from tischle.flick import Flick
from tischle.games.base import Settings
from tischle.games.daily import RoundScore
from tischle.model import Model
from tischle.physics.recording import Recording
from tischle.store.base import MatchRow, NoteRow, Store
from tischle.store.peers import Peers

# What a master is asked for: a move at the table, a hint, or a move in today's game.
Purpose = Literal["move", "hint", "attempt"]


class Alarm(Protocol):
    def cancel(self) -> None: ...


class Clock(Protocol):
    def now(self) -> float: ...

    def call_at(self, when: float, callback: Callable[[], None]) -> Alarm: ...


class SystemClock:
    """Wall time, because deadlines are stored and outlive the process."""

    def now(self) -> float:
        return time.time()

    def call_at(self, when: float, callback: Callable[[], None]) -> Alarm:
        # The loop's timers round to milliseconds and may ring a little early.
        return asyncio.get_running_loop().call_later(max(0, when - time.time()) + 0.002, callback)


class Dice(Protocol):
    async def throw(
        self, dice: Sequence[int], faces: Sequence[int], flick: Flick | None
    ) -> Recording: ...


class BotPool(Protocol):
    """Where masters think. None is the answer of one who cannot just now."""

    def warm(self, game: str) -> None: ...

    async def decide(
        self, game: str, knowledge: object, seed: str, purpose: Purpose = "move"
    ) -> Model | None: ...

    async def par(self, game: str, settings: Settings, luck: str) -> list[RoundScore] | None: ...

    async def review(self, match: MatchRow, notes: Sequence[NoteRow]) -> bytes | None: ...


@dataclass(frozen=True, slots=True)
class Services:
    store: Store
    dice: Dice
    masters: BotPool
    clock: Clock = field(default_factory=SystemClock)
    rng: Random = field(default_factory=SystemRandom)
    pace: float = 1.0
    peers: Peers | None = None
    """None if this server has the store to itself."""
    outside_changes: Callable[[], int] = int
    """Without peers: a number that changes whenever a command has changed a table in the store."""
    webhook_hosts: Sequence[str] = ()
