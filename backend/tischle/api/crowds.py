"""How many sockets a table takes, and how much it sends them. A token always gets in."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from tischle.api.limits import OUTFLOW
from tischle.api.line import Line
from tischle.api.rates import Meter
from tischle.refusal import Refusal, RefusedError
from tischle.table import codes
from tischle.table.document import Table

MAX_ANONYMOUS = 150
MAX_FOR_A_TOKEN = 8
CROWDED = Refusal(
    "limited",
    "too_many_screens",
    "Too many screens are showing this table. Close one, or try again later.",
    "Zu viele Bildschirme zeigen diesen Tisch. Schließ einen oder versuch es später noch mal.",
)
REPLACED = Refusal(
    "limited",
    "too_many_sockets",
    "Your place is open in too many windows, so the oldest was disconnected.",
    "Dein Platz ist in zu vielen Fenstern offen, deshalb wurde das älteste getrennt.",
)


def _make_room(table: Table, lines: list[Line], token_hash: str | None) -> None:
    """Goes by who holds a place now: the sockets of someone who has left count as screens."""
    tokens = {player.token_hash for player in table.players if not player.bot}
    screens = [line for line in lines if line.token_hash not in tokens]
    for line in screens[MAX_ANONYMOUS:]:
        lines.remove(line)
        line.dismiss(CROWDED)
    if token_hash not in tokens:
        if len(screens) >= MAX_ANONYMOUS:
            raise RefusedError(CROWDED)
        return
    own = [line for line in lines if line.token_hash == token_hash]
    if len(own) >= MAX_FOR_A_TOKEN:
        # The oldest is the likeliest to be dead.
        lines.remove(own[0])
        own[0].dismiss(REPLACED)


class Crowds:
    def __init__(self, meter: Callable[[], Meter] = lambda: Meter(OUTFLOW, time.monotonic)) -> None:
        self._meter = meter
        # By code: its lines, the oldest first, and what they were sent.
        self._crowds: dict[str, tuple[list[Line], Meter]] = {}

    def wait(self, typed_code: str) -> float:
        """Seconds until the table may send more, if positive."""
        crowd = self._crowds.get(codes.read_code(typed_code) or "")
        return crowd[1].wait() if crowd else 0.0

    @contextmanager
    def place(self, table: Table, line: Line) -> Iterator[Meter]:
        lines, outflow = self._crowds.setdefault(table.code, ([], self._meter()))
        _make_room(table, lines, line.token_hash)
        lines.append(line)
        line.on_sent = outflow.add
        try:
            yield outflow
        finally:
            if line in lines:
                lines.remove(line)
                if not lines:
                    del self._crowds[table.code]
