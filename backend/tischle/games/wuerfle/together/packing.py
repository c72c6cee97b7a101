"""Sheets and turns as short texts.

The state is written after every move, and thirty seats would take 20 KB of plain JSON. A text is
also a quick key under which all that follows from it is remembered.

An entry is the box's letter, from `a` for ones to `m` for chance, its points and any extra points:
`c9`, `m25+50`. A sheet is its entries in the order in which they were written.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from string import ascii_lowercase

from tischle.games.base import Fields
from tischle.games.wuerfle.rules import DICE, NONE_KEPT, THROWS, Sheet
from tischle.games.wuerfle.scoring import BOXES
from tischle.games.wuerfle.wire import Box, Option

_LETTERS = dict(zip(BOXES, ascii_lowercase, strict=False))
_BOXES = {letter: box for box, letter in _LETTERS.items()}
_KEEPS = {str(bits): [bool(bits >> die & 1) for die in range(DICE)] for bits in range(2**DICE)}
_BITS = {tuple(kept): bits for bits, kept in _KEEPS.items()}
_ENTRY = re.compile(r"([a-m])(\d+)(?:\+(\d+))?")
_ENTRY_PATTERN = r"[a-m]\d+(\+\d+)?"
SHEET_PATTERN = rf"^({_ENTRY_PATTERN})*$"
TURN_PATTERN = rf"^\d+ [0-3] ([1-6]{{5}})? \d+(,\d+)* (\d{_ENTRY_PATTERN})?$"


@dataclass(frozen=True, slots=True)
class Turn:
    """One seat's round. Its dice stay as they lay once it has written."""

    moves: int = 0
    throws_left: int = THROWS
    dice: list[int] = field(default_factory=list)
    kept: list[bool] = field(default_factory=NONE_KEPT.copy)
    keeps: list[list[bool]] = field(default_factory=list)
    """What was kept for the second and the third throw."""
    entry: Option | None = None


def pack_entry(box: Box, points: int, extra: int) -> str:
    return f"{_LETTERS[box]}{points}+{extra}" if extra else f"{_LETTERS[box]}{points}"


def _entries(text: str) -> Iterator[tuple[Box, int, int]]:
    for letter, points, extra in _ENTRY.findall(text):
        yield _BOXES[letter], int(points), int(extra or 0)


@lru_cache(maxsize=2048)
def read_sheet(text: str) -> Sheet:
    entries = list(_entries(text))
    boxes = {box: points for box, points, _ in entries}
    return Sheet(boxes=boxes, extra=sum(extra for _, _, extra in entries))


def _bits(kept: Sequence[bool]) -> str:
    return _BITS[tuple(kept)]


def pack_turn(turn: Turn) -> str:
    """Moves, throws left, dice, `kept` and `keeps` as bits, and the entry after its column."""
    dice, keeps = "".join(map(str, turn.dice)), ",".join(map(_bits, [turn.kept, *turn.keeps]))
    entry = f"{it.column}{pack_entry(it.box, it.points, it.extra)}" if (it := turn.entry) else ""
    return f"{turn.moves} {turn.throws_left} {dice} {keeps} {entry}"


@lru_cache(maxsize=2048)
def read_turn(text: str) -> Turn:
    moves, throws_left, dice, bits, written = text.split(" ")
    kept, *keeps = (_KEEPS[each] for each in bits.split(","))
    entry = None
    if written:
        [(box, points, extra)] = _entries(written)
        entry = Option(column=int(written[0]), box=box, points=points, extra=extra)
    return Turn(int(moves), int(throws_left), list(map(int, dice)), kept, keeps, entry)


def upgrade(state: Fields) -> Fields:
    """Packs the state of a match played together that version 0.2 stored."""
    if "turns" not in state:
        return state

    def sheet(old: Fields) -> str:
        entries = "".join(pack_entry(box, points, 0) for box, points in old["boxes"].items())
        return f"{entries}+{old['extra']}" if old["extra"] else entries

    def turn(old: Fields) -> str:
        fields: Fields = old | {"entry": old["entry"] and Option(**old["entry"])}
        return pack_turn(Turn(**fields))

    def closed_turn(old: Fields) -> str:
        return pack_turn(Turn(dice=old["dice"], keeps=old["keeps"], entry=Option(**old)))

    closed = state["closed"] or {"turns": [], "rows": None}
    return state | {
        "blocks": [list(map(sheet, block)) for block in state["blocks"]],
        "turns": list(map(turn, state["turns"])),
        "closed": list(map(closed_turn, closed["turns"])),
        "closed_rows": closed["rows"],
    }
