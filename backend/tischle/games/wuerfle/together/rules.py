"""A move in a round that all play at once, and the close of that round."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from tischle.games.base import (
    NOT_YOUR_TURN,
    Chance,
    Duration,
    Fields,
    KeepsTime,
    Outcome,
    TimeLeft,
    Toss,
)
from tischle.games.wuerfle import mode, rules
from tischle.games.wuerfle.rules import DICE, SHOWING_AN_ENTRY, THROWS, Sheet
from tischle.games.wuerfle.together import timing, view
from tischle.games.wuerfle.together.packing import Turn, pack_turn, read_sheet
from tischle.games.wuerfle.together.state import SeatKnowledge, TogetherState, unpacked
from tischle.games.wuerfle.wire import (
    EntryTakenBack,
    Keep,
    Kept,
    Logged,
    RoundClosed,
    StruckOut,
    Throw,
    TogetherView,
    Write,
    Written,
    WuerfleMove,
    WuerfleSettings,
)
from tischle.refusal import Refusal

# Only bots and clocks wait for the close.
SHOWING_THE_CLOSE = 1.0
# With the same dice a keep restarts the clock as a throw does, so that no deadline tells them
# apart. After this many moves in a turn neither does, so that nobody can stall for ever.
MOVES_WITH_A_FRESH_CLOCK = 24
CLOCK_AFTER_A_HIDDEN_MOVE = 1.8
NOT_BEGUN = pack_turn(Turn())


class Together(mode.WuerfleRules[TogetherState], KeepsTime[TogetherState]):
    state_type = TogetherState
    max_seats = 30
    simultaneous = True

    def duration(self, settings: WuerfleSettings, seats: int) -> Duration:
        turns = rules.ROUNDS_A_GAME * settings.games
        showing = turns * (mode.SHOWING_A_TURN + SHOWING_THE_CLOSE)
        return timing.AtOnce(turns, showing, mode.PERSON_TURN, mode.MOVES_A_TURN, settings.minutes)

    def allowance(self, state: TogetherState, seat: int, time: TimeLeft) -> float:
        return timing.share(state.rounds_left, time)

    def draw_start(self, settings: WuerfleSettings, seats: int, rng: Random) -> Chance:
        return mode.roll(THROWS * DICE, rng) if settings.same_dice else ()

    def start(
        self, settings: WuerfleSettings, seats: int, chance: Chance
    ) -> Outcome[TogetherState]:
        state = TogetherState(
            variant=settings.variant,
            any_column=settings.any_column,
            blocks=[[""] * settings.games] * seats,
            turns=[NOT_BEGUN] * seats,
            rows=_rows(chance),
        )
        return Outcome(state, seconds_to_show=rules.SHOWING_THE_START)

    def awaited(self, state: TogetherState) -> list[int]:
        return state.awaited

    def check(self, state: TogetherState, seat: int, move: WuerfleMove) -> Refusal | None:
        if not state.rounds_left or state.turn(seat).entry is not None:
            return NOT_YOUR_TURN
        return rules.check(_on_turn(state, seat, state.blocks), move)

    def draw(self, state: TogetherState, seat: int, move: WuerfleMove, rng: Random) -> Chance:
        """A throw's faces or, for the entry that closes a round of the same dice, the next rows."""
        if move.kind != "throw":
            closes = state.same_dice and move.kind == "write" and state.awaited == [seat]
            return mode.roll(THROWS * DICE, rng) if closes else ()
        turn = state.turn(seat)
        if state.rows is None:
            return mode.roll(len(rules.loose(turn)), rng)
        return [state.rows[THROWS - turn.throws_left][die] for die in rules.loose(turn)]

    def toss(
        self, state: TogetherState, seat: int, move: WuerfleMove, chance: Chance
    ) -> Toss | None:
        if move.kind != "throw":
            return None
        return Toss(rules.loose(state.turn(seat)), chance, move.flick, private=state.same_dice)

    def apply(
        self,
        state: TogetherState,
        seat: int,
        move: WuerfleMove,
        chance: Chance,
        stand_in: bool = False,
    ) -> Outcome[TogetherState]:
        if move.kind == "write":
            return _write(state, seat, move, chance)
        return _throw_or_keep(state, seat, move, chance)

    def can_take_back(self, state: TogetherState, seat: int) -> bool:
        return state.turn(seat).entry is not None and not state.stopped

    def take_back(self, state: TogetherState, seat: int) -> Outcome[TogetherState]:
        turn = state.turn(seat)
        return Outcome(
            state.with_turn(seat, replace(turn, moves=turn.moves + 1, entry=None)),
            [EntryTakenBack(seat=seat)],
            seconds_to_show=SHOWING_AN_ENTRY,
            notes=[StruckOut(struck_out=seat)],
            shown_to=[seat],
        )

    def makes_final(self, state: TogetherState, seat: int) -> Sequence[int]:
        return range(len(state.turns)) if state.awaited == [seat] else ()

    def view(self, state: TogetherState) -> TogetherView:
        return view.view(state)

    def own_view(self, state: TogetherState, seat: int) -> Fields:
        return view.own_view(state, seat)

    def knowledge(self, state: TogetherState, seat: int) -> SeatKnowledge:
        return _on_turn(state, seat, state.blocks if state.hides_turns else state.written_blocks)

    def sheets(self, state: TogetherState) -> list[list[Sheet]]:
        return unpacked(state.written_blocks)


def _rows(faces: Chance) -> list[list[int]] | None:
    return [list(faces[at : at + DICE]) for at in range(0, len(faces), DICE)] or None


def _on_turn(match: TogetherState, seat: int, blocks: Sequence[Sequence[str]]) -> SeatKnowledge:
    turn = match.turn(seat)
    return SeatKnowledge(
        variant=match.variant,
        packed_blocks=blocks,
        seat=seat,
        columns=match.columns,
        rounds=match.rounds,
        rounds_done=match.rounds_done,
        throws_left=turn.throws_left,
        dice=turn.dice,
        kept=turn.kept,
    )


def _throw_or_keep(
    match: TogetherState, seat: int, move: Throw | Keep, faces: Chance
) -> Outcome[TogetherState]:
    turn = match.turn(seat)
    moves = turn.moves + 1
    if move.kind == "keep":
        after = match.with_turn(
            seat, Turn(moves, turn.throws_left, turn.dice, move.kept, turn.keeps)
        )
        told = [Kept(seat=seat, kept=move.kept)]
        outcome = Outcome(after, told, "adjusted", rules.SHOWING_A_KEEP, shown_to=[seat])
    else:
        keeps = [*turn.keeps, turn.kept] if turn.dice else []
        thrown = Turn(moves, turn.throws_left - 1, rules.landed(turn, faces), turn.kept, keeps)
        after = match.with_turn(seat, thrown)
        notes = rules.throw_notes(turn, seat, thrown.dice)
        outcome = Outcome(after, (), "continued", rules.SHOWING_A_THROW, notes, shown_to=[seat])
    if not match.same_dice:
        return outcome
    if moves > MOVES_WITH_A_FRESH_CLOCK:
        return replace(outcome, events=(), turn="adjusted")
    return replace(outcome, events=(), turn="continued", clock_after=CLOCK_AFTER_A_HIDDEN_MOVE)


def _write(
    match: TogetherState, seat: int, move: Write, next_rows: Chance
) -> Outcome[TogetherState]:
    turn, entry = match.turn(seat), rules.option_for(_on_turn(match, seat, match.blocks), move)
    match = match.with_turn(seat, replace(turn, moves=turn.moves + 1, entry=entry))
    told = [] if match.same_dice else [_written(match, seat)]
    notes = [Logged(seat=seat, move=move, dice=turn.dice)]
    if match.awaited:
        return Outcome(match, told, seconds_to_show=SHOWING_AN_ENTRY, notes=notes, shown_to=[seat])

    seats = len(match.turns)
    after = match.but(
        blocks=match.written_blocks,
        turns_done=match.turns_done + seats,
        turns=[NOT_BEGUN] * seats,
        rows=_rows(next_rows),
        closed=match.turns,
        closed_rows=match.rows,
    )
    entries = told or [_written(match, each) for each in range(seats)]
    events = [*entries, RoundClosed(round=match.round)]
    return Outcome(after, events, seconds_to_show=SHOWING_AN_ENTRY + SHOWING_THE_CLOSE, notes=notes)


def _written(match: TogetherState, seat: int) -> Written:
    turn = match.turn(seat)
    assert turn.entry is not None
    before = read_sheet(match.blocks[seat][turn.entry.column])
    return rules.written(seat, before, turn.entry, turn.dice)
