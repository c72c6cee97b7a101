"""The match as watchers see it, and what a seat sees on top of that."""

from tischle.games.base import Fields
from tischle.games.wuerfle import rules
from tischle.games.wuerfle.rules import NONE_KEPT
from tischle.games.wuerfle.together.state import TogetherState, Turn
from tischle.games.wuerfle.view import blocks_and_totals
from tischle.games.wuerfle.wire import OpenTurn, SeatTurn, TogetherView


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


def own_fields(match: TogetherState, seat: int) -> Fields:
    turn = match.turns[seat]
    own: Fields = {"dice": turn.dice, "kept": turn.kept, "entry": turn.entry}
    if turn.entry is None and match.rounds_left:
        options = rules.options(match.turn_of(seat))
        own |= {"seat": seat, "throws_left": turn.throws_left, "options": options}
    elif turn.entry is not None and match.hides_turns:
        sheets = list(match.blocks)
        sheets[seat] = match.block_of(seat)
        own["blocks"], own["totals"] = blocks_and_totals(sheets)
    return own
