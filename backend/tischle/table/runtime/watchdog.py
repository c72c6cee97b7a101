"""Notices when the process has stood still, and when the wall clock has been set."""

import asyncio
import logging
import time
from collections.abc import Callable

LOOK_EVERY = 0.5
# Anything shorter is an ordinary busy moment, or the clock being kept in step.
STALL = 2.0
JUMP = 1.0
log = logging.getLogger(__name__)


class Watchdog:
    """Tells `on_gap` by how many seconds the wall clock was set, which is 0 after a mere stall."""

    def __init__(
        self,
        on_gap: Callable[[float], None],
        wall: Callable[[], float],
        steady: Callable[[], float] = time.monotonic,
    ) -> None:
        self._on_gap = on_gap
        self._wall = wall
        self._steady = steady
        self._last: tuple[float, float] | None = None

    def start(self) -> None:
        """From now on, `check` must be called every `LOOK_EVERY`."""
        self._last = self._steady(), self._wall()

    def check(self) -> None:
        """Call it before acting on the time: after a stall, any timer may be the first to fire."""
        if self._last is None:
            return
        steady, wall = self._steady(), self._wall()
        passed = steady - self._last[0]
        jump = wall - self._last[1] - passed
        self._last = steady, wall
        if abs(jump) > JUMP:
            log.warning("The clock was set by %+.0f s, or the machine was asleep.", jump)
            self._on_gap(jump)
        elif passed > STALL:
            log.warning("The server stood still for %.1f s.", passed)
            self._on_gap(0.0)

    async def run(self) -> None:
        self.start()
        while True:
            await asyncio.sleep(LOOK_EVERY)
            self.check()
