"""The plain way to play Würfle: one seat after the other, with no secrets."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from tischle.games.base import Chance, Duration, Outcome, Toss
from tischle.games.wuerfle import mode, rules, view
from tischle.games.wuerfle.rules import Sheet, WuerfleState
from tischle.games.wuerfle.wire import (
    Keep,
    StruckOut,
    Throw,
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
        return mode.roll(len(rules.loose(state)), rng) if type(move) is Throw else ()

    def toss(
        self, state: WuerfleState, seat: int, move: WuerfleMove, chance: Chance
    ) -> Toss | None:
        return Toss(rules.loose(state), chance, move.flick) if type(move) is Throw else None

    def apply(
        self,
        state: WuerfleState,
        seat: int,
        move: WuerfleMove,
        chance: Chance,
        stand_in: bool = False,
    ) -> Outcome[WuerfleState]:
        if isinstance(move, Keep):
            return rules.keep(state, seat, move)
        if isinstance(move, Throw):
            outcome = rules.throw(state, chance)
        else:
            outcome = rules.write(state, seat, move)
        return replace(outcome, notes=mode.notes(state, seat, move, chance))

    def can_take_back(self, state: WuerfleState, seat: int) -> bool:
        return seat in state.revocable

    def take_back(self, state: WuerfleState, seat: int) -> Outcome[WuerfleState]:
        return replace(rules.take_back(state), notes=[StruckOut(struck_out=seat)])

    def makes_final(self, state: WuerfleState, seat: int) -> Sequence[int]:
        return state.revocable

    def view(self, state: WuerfleState) -> WuerfleView:
        return view.view(state)

    def knowledge(self, state: WuerfleState, seat: int) -> WuerfleState:
        return state

    def sheets(self, state: WuerfleState) -> list[list[Sheet]]:
        return state.blocks
