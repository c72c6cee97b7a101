"""Which servers live, judged by whether their heartbeats change and not by the time they state.

The database's clock may jump. This server's monotonic one does not.
"""

import time
from collections.abc import Iterable
from datetime import datetime
from uuid import UUID

# A server that has missed its beats for this long is dead, and its players are gone.
LIVES_FOR = 8.0


class Pulses:
    def __init__(self) -> None:
        self.clock = time.monotonic
        self._last: dict[UUID, tuple[datetime, float]] = {}

    def take(self, beats: Iterable[tuple[UUID, datetime, bool]]) -> None:
        """Each server's stamp, and whether the database finds it fresh: all there is at first."""
        now, known, self._last = self.clock(), self._last, {}
        for server, stamp, fresh in beats:
            before, since = known.get(server, (stamp, now if fresh else now - LIVES_FOR))
            self._last[server] = stamp, since if stamp == before else now

    def silent_for(self, seconds: float) -> dict[UUID, datetime]:
        """With their last stamps: one that has beaten since the last `take` has another by now."""
        now = self.clock()
        return {it: stamp for it, (stamp, since) in self._last.items() if since <= now - seconds}
