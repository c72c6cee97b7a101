"""A match in which all seats play a round at once, and what each seat may know of it."""

from pydantic import Field

from tischle.games.wuerfle.rules import NONE_KEPT, THROWS, Progress, Sheet, WuerfleState
from tischle.games.wuerfle.wire import ClosedRound, Option
from tischle.model import Model


class Turn(Model):
    """One seat's round. Its dice stay as they lay once it has written."""

    moves: int = 0
    throws_left: int = THROWS
    dice: list[int] = Field(default_factory=list)
    kept: list[bool] = NONE_KEPT
    keeps: list[list[bool]] = Field(default_factory=list)
    """What was kept for the second and the third throw."""
    entry: Option | None = None


class TogetherState(Progress):
    """`blocks` and `turns_done` change only when a round closes. Until then `turns` has it all."""

    turns: list[Turn]
    rows: list[list[int]] | None = None
    """With the same dice for all: the faces of this round's three throws."""
    closed: ClosedRound | None = None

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
        return [seat for seat, turn in enumerate(self.turns) if turn.entry is None]

    def block_of(self, seat: int) -> list[Sheet]:
        """With this round's entry."""
        block, entry = self.blocks[seat], self.turns[seat].entry
        if entry is None:
            return block
        return [s.with_entry(entry) if at == entry.column else s for at, s in enumerate(block)]

    @property
    def written_blocks(self) -> list[list[Sheet]]:
        return [self.block_of(seat) for seat in range(len(self.turns))]

    @property
    def public_blocks(self) -> list[list[Sheet]]:
        return self.blocks if self.hides_turns else self.written_blocks

    def turn_of(self, seat: int) -> WuerfleState:
        """The match as if the seats took turns, and it was this one's."""
        turn = self.turns[seat]
        # The blocks are not validated or copied, as there may be thirty.
        return WuerfleState.model_construct(
            variant=self.variant,
            any_column=self.any_column,
            blocks=self.blocks,
            turns_done=self.turns_done + (seat - self.game) % len(self.turns),
            stopped=self.stopped,
            last_round=self.last_round,
            throws_left=turn.throws_left,
            dice=turn.dice,
            kept=turn.kept,
        )

    def with_turn(self, seat: int, turn: Turn) -> "TogetherState":
        return self.but(turns=[*self.turns[:seat], turn, *self.turns[seat + 1 :]])
