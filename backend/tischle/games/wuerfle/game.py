"""Würfle behind the `Game` protocol."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import TypeAlias

from pydantic import TypeAdapter

from tischle.games.base import Calculator, Duration, Game, Measure, Noted, Outcome, Rank, Toss
from tischle.games.wuerfle import bots, rules
from tischle.games.wuerfle.master.advice import Advice, Position, advise
from tischle.games.wuerfle.rules import WuerfleState
from tischle.games.wuerfle.view import view
from tischle.games.wuerfle.wire import (
    HandedOver,
    Keep,
    Kept,
    Logged,
    LoggedThrow,
    Takeover,
    Throw,
    Written,
    WuerfleMove,
    WuerfleReview,
    WuerfleSettings,
    WuerfleView,
)
from tischle.refusal import Refusal

Faces: TypeAlias = Sequence[int]


# All of a match is public, so a bot's knowledge is the match itself.
class Wuerfle(Game[WuerfleSettings, WuerfleState, WuerfleMove, Faces, WuerfleState]):
    name = "wuerfle"
    min_seats = 1
    max_seats = 8
    settings_type = WuerfleSettings
    state_type = WuerfleState
    view_type = WuerfleView
    event_types = (Kept, Written)
    moves = TypeAdapter(WuerfleMove)
    note_type = Logged | HandedOver
    review_type = WuerfleReview
    review_asks_master = False
    calculators = (Calculator("advice", Position, Advice, advise),)
    unit = "game"

    def draw_start(self, rng: Random) -> Faces:
        return ()

    def start(self, settings: WuerfleSettings, seats: int, chance: Faces) -> Outcome[WuerfleState]:
        match = rules.start(settings.variant, settings.games, settings.any_column, seats)
        return Outcome(match, seconds_to_show=1.0)

    def stop(self, state: WuerfleState) -> WuerfleState:
        return state.but(stopped=True)

    def rounds(self, state: WuerfleState) -> tuple[int, int]:
        return state.round, state.rounds

    def finish_after(self, state: WuerfleState, last_round: int | None) -> WuerfleState:
        return state.but(last_round=last_round)

    def duration(self, settings: WuerfleSettings, seats: int) -> Duration:
        turns = rules.ROUNDS_A_GAME * settings.games
        # Most turns have three throws, two keeps and an entry.
        return Duration(turns, showing=6.7 * turns * seats, person_turn=12.0, moves_a_turn=5.5)

    def hand_over(self, state: WuerfleState, seat: int) -> Outcome[WuerfleState]:
        return Outcome(state, notes=[HandedOver(handed_over=seat)])

    def awaited(self, state: WuerfleState) -> Sequence[int]:
        return () if state.seat is None else (state.seat,)

    def check(self, state: WuerfleState, seat: int, move: WuerfleMove) -> Refusal | None:
        return rules.check(state, seat, move)

    def draw(self, state: WuerfleState, move: WuerfleMove, rng: Random) -> Faces:
        return [rng.randint(1, 6) for _ in state.loose] if isinstance(move, Throw) else ()

    def toss(self, state: WuerfleState, move: WuerfleMove, chance: Faces) -> Toss | None:
        return Toss(state.loose, chance, move.flick) if isinstance(move, Throw) else None

    def apply(
        self, state: WuerfleState, seat: int, move: WuerfleMove, chance: Faces
    ) -> Outcome[WuerfleState]:
        if isinstance(move, Keep):
            return rules.keep(state, seat, move)
        if not isinstance(move, Throw):
            written = Logged(seat=seat, move=move, dice=state.dice)
            return replace(rules.write(state, seat, move), notes=[written])
        outcome = rules.throw(state, chance)
        notes = [Logged(seat=seat, move=LoggedThrow(), dice=outcome.state.dice)]
        if state.dice:
            # Dice may be kept and freed without end, so only the keep that stands is noted.
            notes.insert(0, Logged(seat=seat, move=Keep(kept=state.kept), dice=state.dice))
        return replace(outcome, notes=notes)

    def totals(self, state: WuerfleState) -> Sequence[int]:
        return rules.totals(state)

    def measure(self, state: WuerfleState) -> Measure:
        full = rules.ROUNDS_A_GAME
        bests = [
            max((sheet.total for sheet in block if len(sheet.boxes) == full), default=None)
            for block in state.blocks
        ]
        return Measure(units=state.rounds_done / full, bests=bests)

    def view(self, state: WuerfleState, seat: int | None) -> WuerfleView:
        return view(state)

    def has_secrets(self, state: WuerfleState) -> bool:
        return False

    def knowledge(self, state: WuerfleState, seat: int) -> WuerfleState:
        return state

    def decide(self, knowledge: WuerfleState, rank: Rank, rng: Random) -> WuerfleMove:
        return bots.decide(knowledge, rank)

    def review(
        self, state: WuerfleState, notes: Sequence[Noted[Logged | HandedOver]]
    ) -> WuerfleReview:
        log: list[Logged] = []
        takeovers = []
        for noted in notes:
            if isinstance(noted.note, HandedOver):
                takeovers.append(Takeover(seat=noted.note.handed_over, at=len(log)))
            else:
                log.append(noted.note.but(stood_in=True) if noted.stand_in else noted.note)
        return WuerfleReview(log=log, takeovers=takeovers)
