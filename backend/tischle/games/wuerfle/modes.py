"""What differs between the ways to take turns, and the plain way: one seat after the other."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random
from typing import Generic, TypeAlias, TypeVar

from tischle.games.base import Duration, Fields, Outcome, TimeLeft
from tischle.games.wuerfle import rules
from tischle.games.wuerfle.rules import Progress, Sheet, WuerfleState
from tischle.games.wuerfle.view import view
from tischle.games.wuerfle.wire import Keep, Throw, WuerfleMove, WuerfleSettings, WuerfleView

Faces: TypeAlias = Sequence[int]
StateT = TypeVar("StateT", bound=Progress)

# Most turns have three throws, two keeps and an entry.
SHOWING_A_TURN = 6.7
MOVES_A_TURN = 5.5
PERSON_TURN = 12.0


def roll(dice: int, rng: Random) -> Faces:
    return [rng.randint(1, 6) for _ in range(dice)]


class Mode(ABC, Generic[StateT]):
    """A method that `Game` has too means what it means there."""

    max_seats: int
    tosses_apart = False

    def draw_start(self, settings: WuerfleSettings, rng: Random) -> Faces:
        return ()

    @abstractmethod
    def start(self, settings: WuerfleSettings, seats: int, chance: Faces) -> StateT: ...

    @abstractmethod
    def duration(self, turns: int, seats: int) -> Duration: ...

    def allowance(self, state: StateT, time: TimeLeft) -> float | None:
        return None

    @abstractmethod
    def awaited(self, state: StateT) -> Sequence[int]: ...

    @abstractmethod
    def turn_of(self, state: StateT, seat: int) -> WuerfleState:
        """The match with this awaited seat on turn, for the rules of a single turn."""

    def knowledge(self, state: StateT, seat: int) -> WuerfleState:
        return self.turn_of(state, seat)

    @abstractmethod
    def draw(self, state: StateT, seat: int, move: WuerfleMove, rng: Random) -> Faces: ...

    @abstractmethod
    def apply(
        self, state: StateT, seat: int, move: WuerfleMove, chance: Faces
    ) -> Outcome[StateT]: ...

    @abstractmethod
    def can_take_back(self, state: StateT, seat: int) -> bool: ...

    @abstractmethod
    def take_back(self, state: StateT, seat: int) -> Outcome[StateT]: ...

    @abstractmethod
    def makes_final(self, state: StateT, seat: int) -> Sequence[int]: ...

    def blocks(self, state: StateT) -> Sequence[Sequence[Sheet]]:
        """With all that has been written."""
        return state.blocks

    @abstractmethod
    def view(self, state: StateT, seat: int | None) -> WuerfleView: ...

    def own_fields(self, state: StateT, seat: int) -> Fields | None:
        return None

    def hides_turns(self, state: StateT) -> bool:
        return False


class InOrder(Mode[WuerfleState]):
    max_seats = 8

    def start(self, settings: WuerfleSettings, seats: int, chance: Faces) -> WuerfleState:
        return rules.start(settings.variant, settings.games, settings.any_column, seats)

    def duration(self, turns: int, seats: int) -> Duration:
        return Duration(turns, SHOWING_A_TURN * turns * seats, PERSON_TURN, MOVES_A_TURN)

    def awaited(self, state: WuerfleState) -> Sequence[int]:
        return () if state.seat is None else (state.seat,)

    def turn_of(self, state: WuerfleState, seat: int) -> WuerfleState:
        return state

    def draw(self, state: WuerfleState, seat: int, move: WuerfleMove, rng: Random) -> Faces:
        return roll(len(state.loose), rng) if isinstance(move, Throw) else ()

    def apply(
        self, state: WuerfleState, seat: int, move: WuerfleMove, chance: Faces
    ) -> Outcome[WuerfleState]:
        if isinstance(move, Throw):
            return rules.throw(state, chance)
        if isinstance(move, Keep):
            return rules.keep(state, seat, move)
        return rules.write(state, seat, move)

    def can_take_back(self, state: WuerfleState, seat: int) -> bool:
        return seat in state.revocable

    def take_back(self, state: WuerfleState, seat: int) -> Outcome[WuerfleState]:
        return rules.take_back(state)

    def makes_final(self, state: WuerfleState, seat: int) -> Sequence[int]:
        return state.revocable

    def view(self, state: WuerfleState, seat: int | None) -> WuerfleView:
        return view(state)
