"""What both ways to play Würfle share: a single turn is the same in each."""

from abc import abstractmethod
from collections.abc import Sequence
from itertools import product
from random import Random
from typing import TypeVar

from tischle.games.base import NOT_YOUR_TURN, Measure, Outcome, Rules, TakesBack
from tischle.games.wuerfle import rules
from tischle.games.wuerfle.rules import DICE, ROUNDS_A_GAME, OnTurn, Progress, Sheet
from tischle.games.wuerfle.wire import (
    HandedOver,
    Keep,
    Throw,
    Write,
    WuerfleMove,
    WuerfleSettings,
)
from tischle.refusal import Refusal

StateT = TypeVar("StateT", bound=Progress)

# Most turns have three throws, two keeps and an entry.
SHOWING_A_TURN = 6.7
MOVES_A_TURN = 5.5
PERSON_TURN = 12.0


def roll(dice: int, rng: Random) -> list[int]:
    return [rng.randint(1, 6) for _ in range(dice)]


class WuerfleRules(Rules[WuerfleSettings, StateT, WuerfleMove], TakesBack[StateT]):
    min_seats = 1

    @abstractmethod
    def knowledge(self, state: StateT, seat: int) -> OnTurn: ...

    @abstractmethod
    def sheets(self, state: StateT) -> Sequence[Sequence[Sheet]]:
        """Each seat's block, with all that has been written."""

    def legal(self, state: StateT, seat: int) -> list[WuerfleMove]:
        if seat not in self.awaited(state):
            return []
        turn = self.knowledge(state, seat)
        moves: list[WuerfleMove] = [
            Throw(),
            *(Keep(kept=list(kept)) for kept in product((False, True), repeat=DICE)),
            *(Write(column=option.column, box=option.box) for option in rules.options(turn)),
        ]
        return [move for move in moves if rules.check(turn, move) is None]

    def check(self, state: StateT, seat: int, move: WuerfleMove) -> Refusal | None:
        if seat not in self.awaited(state):
            return NOT_YOUR_TURN
        return rules.check(self.knowledge(state, seat), move)

    def hand_over(self, state: StateT, seat: int) -> Outcome[StateT]:
        return Outcome(state, notes=[HandedOver(handed_over=seat)])

    def rounds(self, state: StateT) -> tuple[int, int]:
        return state.round, state.rounds

    def totals(self, state: StateT) -> list[int]:
        return rules.totals(self.sheets(state))

    def measure(self, state: StateT) -> Measure:
        bests = [
            max((it.total for it in block if len(it.boxes) == ROUNDS_A_GAME), default=None)
            for block in self.sheets(state)
        ]
        return Measure(units=state.rounds_done / ROUNDS_A_GAME, bests=bests)
