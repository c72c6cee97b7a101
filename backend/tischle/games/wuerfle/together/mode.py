"""`turns: together`, as a `Mode`."""

from collections.abc import Sequence
from random import Random

from tischle.games.base import Duration, Fields, Outcome, TimeLeft
from tischle.games.wuerfle.modes import MOVES_A_TURN, PERSON_TURN, SHOWING_A_TURN, Faces, Mode, roll
from tischle.games.wuerfle.rules import DICE, THROWS, Sheet, WuerfleState
from tischle.games.wuerfle.together import rounds, timing, view
from tischle.games.wuerfle.together.state import TogetherState, Turn
from tischle.games.wuerfle.wire import Throw, Write, WuerfleMove, WuerfleSettings, WuerfleView


class Together(Mode[TogetherState]):
    max_seats = 30
    tosses_apart = True

    def draw_start(self, settings: WuerfleSettings, rng: Random) -> Faces:
        return roll(THROWS * DICE, rng) if settings.same_dice else ()

    def start(self, settings: WuerfleSettings, seats: int, chance: Faces) -> TogetherState:
        return TogetherState(
            variant=settings.variant,
            any_column=settings.any_column,
            blocks=[[Sheet()] * settings.games] * seats,
            turns=[Turn()] * seats,
            rows=rounds.rows_of(chance),
        )

    def duration(self, turns: int, seats: int) -> Duration:
        showing = turns * (SHOWING_A_TURN + rounds.SHOWING_THE_CLOSE)
        return timing.AtOnce(turns, showing, PERSON_TURN, MOVES_A_TURN)

    def allowance(self, state: TogetherState, time: TimeLeft) -> float:
        return timing.share(state.rounds_left, time)

    def awaited(self, state: TogetherState) -> Sequence[int]:
        return state.awaited

    def turn_of(self, state: TogetherState, seat: int) -> WuerfleState:
        return state.turn_of(seat)

    def knowledge(self, state: TogetherState, seat: int) -> WuerfleState:
        return state.turn_of(seat).but(blocks=state.public_blocks)

    def draw(self, state: TogetherState, seat: int, move: WuerfleMove, rng: Random) -> Faces:
        """A throw's faces or, for the entry that closes a round of the same dice, the next rows."""
        if not isinstance(move, Throw):
            closes = isinstance(move, Write) and state.awaited == [seat]
            return roll(THROWS * DICE, rng) if closes and state.same_dice else ()
        turn = state.turn_of(seat)
        if state.rows is None:
            return roll(len(turn.loose), rng)
        return [state.rows[THROWS - turn.throws_left][die] for die in turn.loose]

    def apply(
        self, state: TogetherState, seat: int, move: WuerfleMove, chance: Faces
    ) -> Outcome[TogetherState]:
        if isinstance(move, Write):
            return rounds.write(state, seat, move, chance)
        return rounds.play(state, seat, move, chance)

    def can_take_back(self, state: TogetherState, seat: int) -> bool:
        return state.turns[seat].entry is not None and not state.stopped

    def take_back(self, state: TogetherState, seat: int) -> Outcome[TogetherState]:
        return rounds.take_back(state, seat)

    def makes_final(self, state: TogetherState, seat: int) -> Sequence[int]:
        return range(len(state.turns)) if state.awaited == [seat] else ()

    def blocks(self, state: TogetherState) -> Sequence[Sequence[Sheet]]:
        return state.written_blocks

    def view(self, state: TogetherState, seat: int | None) -> WuerfleView:
        watched = view.watched(state)
        return watched if seat is None else watched.but(**view.own_fields(state, seat))

    def own_fields(self, state: TogetherState, seat: int) -> Fields:
        return view.own_fields(state, seat)

    def hides_turns(self, state: TogetherState) -> bool:
        return state.same_dice
