"""How many sockets a table takes, and how much it sends them. A token always gets in."""

import asyncio
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, field

from tischle.api.guards.limits import OUTFLOW
from tischle.api.guards.rates import Meter
from tischle.api.ws.outbox import Outbox
from tischle.refusal import Refusal, RefusedError
from tischle.table.model.table import Table

MAX_ANONYMOUS = 150
MAX_FOR_A_TOKEN = 8
CROWDED = Refusal("limited", "too_many_screens")
REPLACED = Refusal("limited", "too_many_sockets")


def _make_room(table: Table, outboxes: list[Outbox], token_hash: str | None) -> None:
    """Goes by who holds a place now: the sockets of someone who has left count as screens."""
    tokens = {token for token, device in table.devices.items() if device.member}
    screens = [line for line in outboxes if line.token_hash not in tokens]
    for line in screens[MAX_ANONYMOUS:]:
        outboxes.remove(line)
        line.dismiss(CROWDED)
    if token_hash not in tokens:
        if len(screens) >= MAX_ANONYMOUS:
            raise RefusedError(CROWDED)
        return
    own = [line for line in outboxes if line.token_hash == token_hash]
    if len(own) >= MAX_FOR_A_TOKEN:
        # The oldest is the likeliest to be dead.
        outboxes.remove(own[0])
        own[0].dismiss(REPLACED)


@dataclass(slots=True)
class Crowd:
    """One table's outboxes, the oldest first, and what they were sent."""

    outflow: Meter
    outboxes: list[Outbox] = field(default_factory=list)
    _door: asyncio.Lock = field(default_factory=asyncio.Lock)

    async def let_in(self) -> None:
        """One at a time, with other tables' work in between: each coming is told to everyone."""
        async with self._door:
            await asyncio.sleep(max(0, self.outflow.wait()))


class SocketLimits:
    def __init__(self, meter: Callable[[], Meter] = lambda: Meter(OUTFLOW, time.monotonic)) -> None:
        self._meter = meter
        self._tables: dict[str, Crowd] = {}

    def place(self, table: Table, line: Outbox) -> AbstractContextManager[Crowd]:
        """Only the table's id is kept, or each socket would hold the table as it was then."""
        crowd = self._tables.setdefault(table.id, Crowd(self._meter()))
        _make_room(table, crowd.outboxes, line.token_hash)
        return self._placed(table.id, crowd, line)

    @contextmanager
    def _placed(self, table_id: str, crowd: Crowd, line: Outbox) -> Iterator[Crowd]:
        crowd.outboxes.append(line)
        line.on_sent = crowd.outflow.add
        try:
            yield crowd
        finally:
            if line in crowd.outboxes:
                crowd.outboxes.remove(line)
                if not crowd.outboxes:
                    del self._tables[table_id]
