"""The plain way to play Würfle: one seat after the other, with no secrets."""

from collections.abc import Sequence
from random import Random

from tischle.games.base import Chance, Duration, Outcome, Toss
from tischle.games.wuerfle import mode, rules, view
from tischle.games.wuerfle.rules import Sheet, WuerfleState
from tischle.games.wuerfle.wire import (
    WuerfleMove,
    WuerfleSettings,
    WuerfleView,
)


class InOrder(mode.WuerfleRules[WuerfleState]):
    state_type = WuerfleState
    max_seats = 8

    def duration(self, settings: WuerfleSettings, seats: int) -> Duration:
        turns = rules.ROUNDS_A_GAME * settings.games
        showing = mode.SHOWING_A_TURN * turns * seats
        return Duration(turns, showing, mode.PERSON_TURN, mode.MOVES_A_TURN)

    def start(self, settings: WuerfleSettings, seats: int, chance: Chance) -> Outcome[WuerfleState]:
        state = rules.start(settings.variant, settings.games, settings.any_column, seats)
        return Outcome(state, seconds_to_show=rules.SHOWING_THE_START)

    def awaited(self, state: WuerfleState) -> Sequence[int]:
        return () if (seat := state.seat) is None else (seat,)

    def draw(self, state: WuerfleState, seat: int, move: WuerfleMove, rng: Random) -> Chance:
        return mode.roll(len(rules.loose(state)), rng) if move.kind == "throw" else ()

    def toss(
        self, state: WuerfleState, seat: int, move: WuerfleMove, chance: Chance
    ) -> Toss | None:
        return Toss(rules.loose(state), chance, move.flick) if move.kind == "throw" else None

    def apply(
        self,
        state: WuerfleState,
        seat: int,
        move: WuerfleMove,
        chance: Chance,
        stand_in: bool = False,
    ) -> Outcome[WuerfleState]:
        if move.kind == "throw":
            return rules.throw(state, seat, chance)
        if move.kind == "keep":
            return rules.keep(state, seat, move)
        return rules.write(state, seat, move)

    def can_take_back(self, state: WuerfleState, seat: int) -> bool:
        return seat in state.revocable

    def take_back(self, state: WuerfleState, seat: int) -> Outcome[WuerfleState]:
        return rules.take_back(state)

    def makes_final(self, state: WuerfleState, seat: int) -> Sequence[int]:
        return state.revocable

    def view(self, state: WuerfleState) -> WuerfleView:
        return view.view(state)

    def knowledge(self, state: WuerfleState, seat: int) -> WuerfleState:
        return state

    def sheets(self, state: WuerfleState) -> list[list[Sheet]]:
        return state.blocks
