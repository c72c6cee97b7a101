"""The match as watchers see it, and what a seat sees on top of that."""

from functools import lru_cache

from tischle.games.base import Fields
from tischle.games.wuerfle import rules
from tischle.games.wuerfle.rules import NONE_KEPT
from tischle.games.wuerfle.together.state import TogetherState, Turn
from tischle.games.wuerfle.view import blocks_and_totals
from tischle.games.wuerfle.wire import Box, OpenTurn, Option, SeatTurn, TogetherView, Variant


def _seat_turn(turn: Turn, hidden: bool) -> SeatTurn:
    shown = None
    if not hidden:
        shown = OpenTurn(
            throws_left=turn.throws_left, dice=turn.dice, kept=turn.kept, entry=turn.entry
        )
    return SeatTurn(moves=turn.moves, written=turn.entry is not None, open=shown)


def watched(match: TogetherState) -> TogetherView:
    blocks, totals = blocks_and_totals(match.public_blocks)
    return TogetherView(
        seat=None,
        throws_left=0,
        dice=[],
        kept=NONE_KEPT,
        options=[],
        entry=None,
        totals=totals,
        blocks=blocks,
        column=None if match.any_column else match.game,
        round=match.round,
        rounds=match.rounds,
        turns=[_seat_turn(turn, match.same_dice) for turn in match.turns],
        closed=match.closed,
    )


@lru_cache(maxsize=4096)
def _options(
    variant: Variant,
    sheets: tuple[tuple[int, tuple[tuple[Box, int], ...]], ...],
    dice: tuple[int, ...],
) -> list[Option]:
    """Each move asks again for every seat's, and changes only one."""
    return rules.options_in(variant, {column: dict(boxes) for column, boxes in sheets}, dice)


def own_fields(match: TogetherState, seat: int) -> Fields:
    turn = match.turns[seat]
    own: Fields = {"dice": turn.dice, "kept": turn.kept, "entry": turn.entry}
    if turn.entry is None and match.rounds_left:
        columns = range(len(match.blocks[seat])) if match.any_column else [match.game]
        sheets = tuple((at, tuple(match.blocks[seat][at].boxes.items())) for at in columns)
        options = _options(match.variant, sheets, tuple(turn.dice))
        own |= {"seat": seat, "throws_left": turn.throws_left, "options": options}
    elif turn.entry is not None and match.hides_turns:
        blocks = list(match.blocks)
        blocks[seat] = match.block_of(seat)
        own["blocks"], own["totals"] = blocks_and_totals(blocks)
    return own
