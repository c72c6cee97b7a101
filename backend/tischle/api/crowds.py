"""How many sockets a table takes. A token always gets in, whoever else is there."""

from collections.abc import Iterator
from contextlib import contextmanager

from tischle.api.line import Line
from tischle.refusal import Refusal, RefusedError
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
    def __init__(self) -> None:
        # By table, the oldest first.
        self._lines: dict[str, list[Line]] = {}

    @contextmanager
    def place(self, table: Table, line: Line) -> Iterator[None]:
        lines = self._lines.setdefault(table.id, [])
        _make_room(table, lines, line.token_hash)
        lines.append(line)
        try:
            yield
        finally:
            if line in lines:
                lines.remove(line)
                if not lines:
                    del self._lines[table.id]
