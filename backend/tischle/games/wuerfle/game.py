"""Würfle behind the `Game` protocol."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any, TypeAlias

from pydantic import TypeAdapter

from tischle.games.base import (
    NOT_YOUR_TURN,
    Calculator,
    Duration,
    Fields,
    Game,
    Insight,
    Measure,
    MoveCount,
    Noted,
    Outcome,
    Rank,
    TimeLeft,
    Toss,
)
from tischle.games.wuerfle import bots, insights, rules
from tischle.games.wuerfle.master.advice import Advice, Position, advise
from tischle.games.wuerfle.modes import Faces, InOrder, Mode
from tischle.games.wuerfle.rules import Progress, WuerfleState
from tischle.games.wuerfle.together.mode import Together
from tischle.games.wuerfle.together.state import TogetherState
from tischle.games.wuerfle.wire import (
    EntryTakenBack,
    HandedOver,
    Keep,
    Kept,
    Logged,
    LoggedThrow,
    RoundClosed,
    StruckOut,
    Takeover,
    Throw,
    TogetherView,
    Write,
    Written,
    WuerfleMove,
    WuerfleReview,
    WuerfleSettings,
    WuerfleView,
)
from tischle.refusal import Refusal

Note: TypeAlias = Logged | HandedOver | StruckOut

MODES: dict[str, Mode[Any]] = {"in_order": InOrder(), "together": Together()}


def _mode(state: Progress) -> Mode[Any]:
    return MODES["together" if type(state) is TogetherState else "in_order"]


def _notes(turn: WuerfleState, seat: int, move: WuerfleMove, chance: Faces) -> list[Logged]:
    if isinstance(move, Keep):
        return []
    if isinstance(move, Write):
        return [Logged(seat=seat, move=move, dice=turn.dice)]
    thrown = Logged(seat=seat, move=LoggedThrow(), dice=rules.landed(turn, chance))
    # Dice may be kept and freed without end, so only the keep that stands is noted.
    kept = Logged(seat=seat, move=Keep(kept=turn.kept), dice=turn.dice)
    return [kept, thrown] if turn.dice else [thrown]


# A bot's knowledge is the match as its seat sees it, with that seat on turn.
class Wuerfle(Game[WuerfleSettings, Progress, WuerfleMove, Faces, WuerfleState]):
    name = "wuerfle"
    min_seats = 1
    max_seats = InOrder.max_seats
    settings_type = WuerfleSettings
    state_type = WuerfleState
    view_type = WuerfleView | TogetherView
    event_types = (Kept, Written, EntryTakenBack, RoundClosed)
    moves = TypeAdapter(WuerfleMove)
    note_type = Note
    review_type = WuerfleReview
    review_asks_master = False
    calculators = (Calculator("advice", Position, Advice, advise),)
    unit = "game"

    def seat_limits(self, settings: WuerfleSettings) -> tuple[int, int]:
        return self.min_seats, MODES[settings.turns].max_seats

    def remedies(self, settings: WuerfleSettings) -> Sequence[Fields]:
        together = {"turns": "together"} if settings.turns == "in_order" else {}
        one_game = {"games": 1, "any_column": False} if settings.games > 1 else {}
        if together and one_game:
            return [one_game, together, together | one_game]
        return [remedy for remedy in (together, one_game) if remedy]

    def read_state(self, fields: Fields) -> Progress:
        return (TogetherState if "turns" in fields else WuerfleState).model_validate(fields)

    def draw_start(self, rng: Random) -> Faces:
        return ()

    def draw_start_for(self, settings: WuerfleSettings, seats: int, rng: Random) -> Faces:
        return MODES[settings.turns].draw_start(settings, rng)

    def start(self, settings: WuerfleSettings, seats: int, chance: Faces) -> Outcome[Any]:
        return Outcome(MODES[settings.turns].start(settings, seats, chance), seconds_to_show=1.0)

    def stop(self, state: Progress) -> Progress:
        return state.but(stopped=True)

    def rounds(self, state: Progress) -> tuple[int, int]:
        return state.round, state.rounds

    def finish_after(self, state: Progress, last_round: int | None) -> Progress:
        return state.but(last_round=last_round)

    def duration(self, settings: WuerfleSettings, seats: int) -> Duration:
        return MODES[settings.turns].duration(rules.ROUNDS_A_GAME * settings.games, seats)

    def allowance(self, state: Progress, seat: int, time: TimeLeft) -> float | None:
        return _mode(state).allowance(state, time)

    def hand_over(self, state: Progress, seat: int) -> Outcome[Progress]:
        return Outcome(state, notes=[HandedOver(handed_over=seat)])

    def awaited(self, state: Progress) -> Sequence[int]:
        return _mode(state).awaited(state)

    def check(self, state: Progress, seat: int, move: WuerfleMove) -> Refusal | None:
        if seat not in self.awaited(state):
            return NOT_YOUR_TURN
        return rules.check(_mode(state).turn_of(state, seat), seat, move)

    def draw(self, state: Progress, move: WuerfleMove, rng: Random) -> Faces:
        return self.draw_for(state, self.awaited(state)[0], move, rng)

    def draw_for(self, state: Progress, seat: int, move: WuerfleMove, rng: Random) -> Faces:
        return _mode(state).draw(state, seat, move, rng)

    def toss(self, state: Progress, move: WuerfleMove, chance: Faces) -> Toss | None:
        return self.toss_for(state, self.awaited(state)[0], move, chance)

    def toss_for(self, state: Progress, seat: int, move: WuerfleMove, chance: Faces) -> Toss | None:
        if not isinstance(move, Throw):
            return None
        return Toss(_mode(state).turn_of(state, seat).loose, chance, move.flick)

    def tosses_apart(self, state: Progress) -> bool:
        return _mode(state).tosses_apart

    def sees_toss(self, state: Progress, thrower: int, seat: int | None) -> bool:
        return seat == thrower or not _mode(state).hides_turns(state)

    def apply(self, state: Progress, seat: int, move: WuerfleMove, chance: Faces) -> Outcome[Any]:
        notes = _notes(_mode(state).turn_of(state, seat), seat, move, chance)
        return replace(_mode(state).apply(state, seat, move, chance), notes=notes)

    def can_take_back(self, state: Progress, seat: int) -> bool:
        return _mode(state).can_take_back(state, seat)

    def take_back(self, state: Progress, seat: int) -> Outcome[Any]:
        return replace(_mode(state).take_back(state, seat), notes=[StruckOut(struck_out=seat)])

    def makes_final(self, state: Progress, seat: int) -> Sequence[int]:
        return _mode(state).makes_final(state, seat)

    def totals(self, state: Progress) -> Sequence[int]:
        return [sum(sheet.total for sheet in block) for block in _mode(state).blocks(state)]

    def measure(self, state: Progress) -> Measure:
        full = rules.ROUNDS_A_GAME
        bests = [
            max((sheet.total for sheet in block if len(sheet.boxes) == full), default=None)
            for block in _mode(state).blocks(state)
        ]
        return Measure(units=state.rounds_done / full, bests=bests)

    def insights(self, state: Progress, notes: Sequence[Noted[Any]]) -> Sequence[Insight]:
        review = self.review(state, notes)
        hidden = isinstance(state, TogetherState) and state.same_dice
        try:
            return insights.insights(state, review, hidden)
        except ValueError:
            # A match that began before moves were noted.
            return super().insights(state, notes)

    def count_moves(
        self, state: Progress, notes: Sequence[Noted[Any]], seat: int, stand_in_moves: int
    ) -> MoveCount | None:
        return insights.count_moves(state, self.review(state, notes), seat)

    @property
    def title(self) -> str:
        return "Würfle"

    def view(self, state: Progress, seat: int | None) -> WuerfleView:
        return _mode(state).view(state, seat)

    def own_fields(self, state: Progress, seat: int) -> Fields | None:
        return _mode(state).own_fields(state, seat)

    def has_secrets(self, state: Progress) -> bool:
        # Seats with dice of their own each have a view of their own, secret or not.
        return self.tosses_apart(state)

    def knowledge(self, state: Progress, seat: int) -> WuerfleState:
        return _mode(state).knowledge(state, seat)

    def decide(self, knowledge: WuerfleState, rank: Rank, rng: Random) -> WuerfleMove:
        return bots.decide(knowledge, rank)

    def review(self, state: Progress, notes: Sequence[Noted[Note]]) -> WuerfleReview:
        log: list[Logged] = []
        takeovers = []
        for noted in notes:
            if isinstance(noted.note, HandedOver):
                takeovers.append(Takeover(seat=noted.note.handed_over, at=len(log)))
            elif isinstance(noted.note, StruckOut):
                entry = max(at for at, it in enumerate(log) if it.seat == noted.note.struck_out)
                del log[entry]
                takeovers = [it.but(at=it.at - (it.at > entry)) for it in takeovers]
            else:
                log.append(noted.note.but(stood_in=True) if noted.stand_in else noted.note)
        return WuerfleReview(log=log, takeovers=takeovers)
