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


class Crowds:
    def __init__(self) -> None:
        # By table and player; None stands for all who hold no place.
        self._lines: dict[tuple[str, str | None], list[Line]] = {}

    @contextmanager
    def place(self, table: Table, line: Line) -> Iterator[None]:
        player = table.holder_of(line.token_hash)
        key = table.id, player.id if player else None
        lines = self._lines.setdefault(key, [])
        if player is None and len(lines) >= MAX_ANONYMOUS:
            raise RefusedError(CROWDED)
        if player is not None and len(lines) >= MAX_FOR_A_TOKEN:
            # The oldest is the likeliest to be dead.
            lines.pop(0).dismiss(REPLACED)
        lines.append(line)
        try:
            yield
        finally:
            if line in lines:
                lines.remove(line)
                if not lines:
                    del self._lines[key]
