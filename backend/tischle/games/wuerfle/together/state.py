"""A match in which all seats play a round at once, and what each seat may know of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, TypeAlias

from pydantic import Field

from tischle.games.wuerfle.rules import Progress, Sheet
from tischle.games.wuerfle.together import packing
from tischle.games.wuerfle.together.packing import Turn, pack_entry, read_sheet, read_turn
from tischle.games.wuerfle.wire import Variant

PackedSheet: TypeAlias = Annotated[str, Field(pattern=packing.SHEET_PATTERN)]
PackedTurn: TypeAlias = Annotated[str, Field(pattern=packing.TURN_PATTERN)]


def with_entry(block: Sequence[str], turn: str) -> Sequence[str]:
    """A packed block, with what a packed turn has written."""
    if (entry := read_turn(turn).entry) is None:
        return block
    sheets = list(block)
    sheets[entry.column] += pack_entry(entry.box, entry.points, entry.extra)
    return sheets


def unpacked(blocks: Sequence[Sequence[str]]) -> list[list[Sheet]]:
    return [list(map(read_sheet, block)) for block in blocks]


class TogetherState(Progress):
    """`blocks` and `turns_done` change only when a round closes. Until then `turns` has it all."""

    blocks: list[list[PackedSheet]]
    turns: list[PackedTurn]
    rows: list[list[int]] | None = None
    """With the same dice for all: the faces of this round's three throws."""
    closed: list[PackedTurn] = Field(default_factory=list)
    """The turns of the round that closed last."""
    closed_rows: list[list[int]] | None = None

    @property
    def same_dice(self) -> bool:
        return self.rows is not None

    @property
    def hides_turns(self) -> bool:
        return self.same_dice and not self.stopped

    @property
    def awaited(self) -> list[int]:
        if not self.rounds_left:
            return []
        return [seat for seat, turn in enumerate(self.turns) if read_turn(turn).entry is None]

    @property
    def written_blocks(self) -> list[Sequence[str]]:
        """With this round's entries."""
        return list(map(with_entry, self.blocks, self.turns))

    def turn(self, seat: int) -> Turn:
        return read_turn(self.turns[seat])

    def with_turn(self, seat: int, turn: Turn) -> "TogetherState":
        turns = list(self.turns)
        turns[seat] = packing.pack_turn(turn)
        return self.but(turns=turns)


@dataclass(frozen=True, slots=True)
class SeatKnowledge:
    """One seat's `OnTurn`: its own dice, and the blocks as everyone sees them."""

    variant: Variant
    packed_blocks: Sequence[Sequence[str]]
    seat: int
    columns: Sequence[int]
    rounds: int
    rounds_done: int
    throws_left: int
    dice: list[int]
    kept: list[bool]

    @property
    def blocks(self) -> list[list[Sheet]]:
        return unpacked(self.packed_blocks)

    @property
    def block(self) -> list[Sheet]:
        return list(map(read_sheet, self.packed_blocks[self.seat]))
