"""A match in which all seats share one deck. Each group plays one too."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from tischle.games.base import (
    Chance,
    Duration,
    Fields,
    KeepsTime,
    Outcome,
    Rules,
    TakesBack,
    TimeLeft,
)
from tischle.games.stichle import cards, feats, rules, timing, view
from tischle.games.stichle.cards import Deck
from tischle.games.stichle.rules import StichleState
from tischle.games.stichle.view import Knowledge
from tischle.games.stichle.wire import StichleMove, StichleSettings, StichleView
from tischle.refusal import Refusal


def shuffled(specials: Sequence[cards.Special], rng: Random) -> Deck:
    deck = cards.deck_with(specials)
    return rng.sample(deck, len(deck))


def make(
    match: StichleState, seat: int, move: StichleMove, deck: Deck, own: bool, alone: bool
) -> Outcome[StichleState]:
    """`own` is false for a stand-in's move, and `alone` for a match of one group among others."""
    if move.kind == "play":
        outcome = rules.play(match, seat, move.card, deck, move.guise)
    elif move.kind == "bid":
        outcome = rules.bid(match, seat, move.tricks, own)
    else:
        outcome = rules.choose_trump(match, seat, move.element)
    state = feats.follow(match, seat, outcome, own, alone)
    return outcome if state is outcome.state else replace(outcome, state=state)


class OneTable(
    Rules[StichleSettings, StichleState, StichleMove],
    TakesBack[StichleState],
    KeepsTime[StichleState],
):
    state_type = StichleState
    min_seats, max_seats = 3, 6

    def duration(self, settings: StichleSettings, seats: int) -> Duration:
        return timing.duration(settings, seats, groups=1)

    def keep_time(self, state: StichleState, time: TimeLeft) -> StichleState:
        sizes = timing.refitted([(state, sum(time.speed.people))], time)
        return state if sizes is None else state.but(schedule=sizes)

    def allowance(self, state: StichleState, seat: int, time: TimeLeft) -> float | None:
        return timing.allowance(state, sum(time.speed.people), time, state.round.number)

    def draw_start(self, settings: StichleSettings, seats: int, rng: Random) -> Deck:
        return shuffled(settings.specials, rng)

    def start(self, settings: StichleSettings, seats: int, chance: Chance) -> Outcome[StichleState]:
        outcome = rules.start(settings.bidding, settings.length, seats, chance, settings.forehead)
        if settings.minutes is None:
            return outcome
        return replace(outcome, state=outcome.state.but(unfitted=outcome.state.schedule))

    def awaited(self, state: StichleState) -> list[int]:
        return rules.awaited(state)

    def legal(self, state: StichleState, seat: int) -> list[StichleMove]:
        return rules.legal(state, seat)

    def check(self, state: StichleState, seat: int, move: StichleMove) -> Refusal | None:
        return rules.check(state, seat, move)

    def draw(self, state: StichleState, seat: int, move: StichleMove, rng: Random) -> Deck:
        return shuffled(state.specials, rng) if rules.needs_deck(state) else ()

    def apply(
        self,
        state: StichleState,
        seat: int,
        move: StichleMove,
        chance: Chance,
        stand_in: bool = False,
    ) -> Outcome[StichleState]:
        return make(state, seat, move, chance, own=not stand_in, alone=True)

    def hand_over(self, state: StichleState, seat: int) -> Outcome[StichleState]:
        return Outcome(feats.hand_over(state, seat))

    def can_take_back(self, state: StichleState, seat: int) -> bool:
        return seat in state.revocable

    def take_back(self, state: StichleState, seat: int) -> Outcome[StichleState]:
        return rules.take_back(state, seat)

    def makes_final(self, state: StichleState, seat: int) -> list[int]:
        return rules.made_final(state)

    def view(self, state: StichleState) -> StichleView:
        return view.view(state)

    def own_view(self, state: StichleState, seat: int) -> Fields:
        return view.own_view(state, seat)

    def knowledge(self, state: StichleState, seat: int) -> Knowledge:
        return view.knowledge(state, seat)

    def rounds(self, state: StichleState) -> tuple[int, int]:
        return state.round.number, len(state.schedule)

    def stop(self, state: StichleState) -> StichleState:
        return rules.stop(state)

    def totals(self, state: StichleState) -> list[int]:
        return rules.totals(state)
