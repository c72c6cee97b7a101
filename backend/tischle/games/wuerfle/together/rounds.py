"""A move in a round that all play at once, and the close of that round."""

from collections.abc import Sequence
from dataclasses import replace

from tischle.games.base import Outcome, places
from tischle.games.wuerfle import rules
from tischle.games.wuerfle.rules import DICE, SHOWING_AN_ENTRY
from tischle.games.wuerfle.together.state import TogetherState, Turn
from tischle.games.wuerfle.wire import (
    ClosedRound,
    ClosedTurn,
    EntryTakenBack,
    Keep,
    RoundClosed,
    Throw,
    Write,
    Written,
)

# Only bots and clocks wait for the close.
SHOWING_THE_CLOSE = 1.0
# With the same dice a keep restarts the clock as a throw does, so that no deadline tells them
# apart. After this many moves in a turn neither does, so that nobody can stall for ever.
MOVES_WITH_A_FRESH_CLOCK = 24
CLOCK_AFTER_A_HIDDEN_MOVE = 1.8


def rows_of(faces: Sequence[int]) -> list[list[int]] | None:
    return [list(faces[at : at + DICE]) for at in range(0, len(faces), DICE)] or None


def play(
    match: TogetherState, seat: int, move: Throw | Keep, faces: Sequence[int]
) -> Outcome[TogetherState]:
    turn, alone = match.turns[seat], match.turn_of(seat)
    if isinstance(move, Keep):
        made = rules.keep(alone, seat, move)
    else:
        made = rules.throw(alone, faces)
        turn = turn.but(keeps=[*turn.keeps, turn.kept]) if turn.dice else turn
    now = made.state
    turn = turn.but(moves=turn.moves + 1, throws_left=now.throws_left, dice=now.dice, kept=now.kept)
    outcome = Outcome(
        match.with_turn(seat, turn), made.events, made.turn, made.seconds_to_show, shown_to=[seat]
    )
    if not match.same_dice:
        return outcome
    if turn.moves > MOVES_WITH_A_FRESH_CLOCK:
        return replace(outcome, events=(), turn="adjusted")
    return replace(outcome, events=(), turn="continued", clock_after=CLOCK_AFTER_A_HIDDEN_MOVE)


def write(
    match: TogetherState, seat: int, move: Write, next_rows: Sequence[int]
) -> Outcome[TogetherState]:
    turn, entry = match.turns[seat], rules.option_for(match.turn_of(seat), move)
    match = match.with_turn(seat, turn.but(moves=turn.moves + 1, entry=entry))
    told = [] if match.same_dice else [_written(match, seat)]
    if match.awaited:
        return Outcome(match, told, seconds_to_show=SHOWING_AN_ENTRY, shown_to=[seat])

    seats = len(match.turns)
    entries = [_written(match, each) for each in range(seats)]
    after = match.but(
        blocks=match.written_blocks,
        turns_done=match.turns_done + seats,
        turns=[Turn()] * seats,
        rows=rows_of(next_rows),
        closed=_closed(match, entries),
    )
    events = [*(told or entries), RoundClosed(round=match.round)]
    return Outcome(after, events, seconds_to_show=SHOWING_AN_ENTRY + SHOWING_THE_CLOSE)


def take_back(match: TogetherState, seat: int) -> Outcome[TogetherState]:
    turn = match.turns[seat]
    before = match.with_turn(seat, turn.but(moves=turn.moves + 1, entry=None))
    told = [EntryTakenBack(seat=seat)]
    return Outcome(before, told, seconds_to_show=SHOWING_AN_ENTRY, shown_to=[seat])


def _written(match: TogetherState, seat: int) -> Written:
    turn = match.turns[seat]
    assert turn.entry is not None
    return rules.written(seat, match.blocks[seat][turn.entry.column], turn.entry, turn.dice)


def _closed(match: TogetherState, entries: Sequence[Written]) -> ClosedRound:
    totals = rules.totals(match.but(blocks=match.written_blocks))
    now, before = places(totals), places(rules.totals(match))
    turns = [
        ClosedTurn(
            **entry.model_dump(exclude={"type", "seat"}),
            keeps=match.turns[seat].keeps,
            total=totals[seat],
            place=now[seat],
            place_before=before[seat],
        )
        for seat, entry in enumerate(entries)
    ]
    return ClosedRound(round=match.round, turns=turns, rows=match.rows)
