"""Bluff: a game of hidden dice, written against `Game` alone to show that its seams suffice.

Each round, everyone throws two dice under a cup, all at once, and guesses the sum of all dice.
A guess can be changed until the last one is in. Whoever is nearest gets a point.
"""

from typing import Literal

from pydantic import Field, TypeAdapter

from tischle.games.base import NOT_YOUR_TURN, Duration, Game, Outcome, Settings, Toss, Upgrade
from tischle.model import Input, Model
from tischle.refusal import Refusal

ROUNDS = 8
OUT_OF_ORDER = Refusal("illegal", "order", "Throw once, then guess.", "Erst werfen, dann raten.")


class BluffSettings(Settings):
    crowd: bool = False


class Move(Input):
    guess: int | None = Field(default=None, ge=0, le=200, description="Null throws.")


class Cup(Model):
    dice: list[int] = Field(default_factory=list)
    guess: int | None = None


class Bluffing(Model):
    cups: list[Cup]
    totals: list[int]
    played: int = 0
    last_round: int | None = None
    stopped: bool = False


class BluffView(Model):
    cup: Cup | None
    guessed: list[bool]
    totals: list[int]


class Lifted(Model):
    type: Literal["lifted"] = "lifted"
    cups: list[Cup]


class Rounds(Model):
    rounds: list[Lifted]


def _renamed(state):
    return {"totals" if name == "points" else name: value for name, value in state.items()}


class Bluff(Game):
    name, min_seats, max_seats = "bluff", 2, 4
    settings_type, state_type, view_type = BluffSettings, Bluffing, BluffView
    event_types, moves, note_type, review_type = (Lifted,), TypeAdapter(Move), Lifted, Rounds
    upgrades = (Upgrade(state=_renamed, note=lambda note: {"cups": note["under"]}),)

    def seat_limits(self, settings):
        return self.min_seats, 12 if settings.crowd else self.max_seats

    def draw_start(self, rng):
        return ()

    def start(self, settings, seats, chance):
        return Outcome(Bluffing(cups=[Cup()] * seats, totals=[0] * seats))

    def stop(self, state):
        return state.but(stopped=True)

    def rounds(self, state):
        return min(state.played + 1, state.last_round or ROUNDS), ROUNDS

    def finish_after(self, state, last_round):
        return state.but(last_round=last_round)

    def duration(self, settings, seats):
        return Duration(ROUNDS, showing=3 * ROUNDS, person_turn=5)

    def awaited(self, state):
        over = state.stopped or state.played == (state.last_round or ROUNDS)
        return [] if over else [seat for seat, cup in enumerate(state.cups) if cup.guess is None]

    def may_move(self, state, seat):
        return state.cups[seat].guess is not None and bool(self.awaited(state))

    def check(self, state, seat, move):
        if seat not in self.awaited(state) and not self.may_move(state, seat):
            return NOT_YOUR_TURN
        return OUT_OF_ORDER if (move.guess is None) == bool(state.cups[seat].dice) else None

    def draw_for(self, state, seat, move, rng):
        return () if state.cups[seat].dice else [rng.randint(1, 6) for _ in range(2)]

    def toss_for(self, state, seat, move, chance):
        return Toss([0, 1], chance, None) if chance else None

    def sees_toss(self, state, thrower, seat):
        return seat == thrower

    def apply(self, state, seat, move, chance):
        cups = list(state.cups)
        cups[seat] = Cup(dice=chance or cups[seat].dice, guess=move.guess)
        if any(cup.guess is None for cup in cups):
            return Outcome(state.but(cups=cups), turn="continued" if chance else "ended")
        misses = [abs(cup.guess - sum(sum(other.dice) for other in cups)) for cup in cups]
        totals = [t + (miss == min(misses)) for t, miss in zip(state.totals, misses, strict=True)]
        after = state.but(cups=[Cup()] * len(cups), totals=totals, played=state.played + 1)
        return Outcome(after, [Lifted(cups=cups)], notes=[Lifted(cups=cups)])

    def totals(self, state):
        return state.totals

    def view(self, state, seat):
        cup = None if seat is None else state.cups[seat]
        guessed = [other.guess is not None for other in state.cups]
        return BluffView(cup=cup, guessed=guessed, totals=state.totals)

    def knowledge(self, state, seat):
        return self.view(state, seat)

    def decide(self, knowledge, rank, rng):
        dice = knowledge.cup.dice
        return Move(guess=sum(dice) + 7 * (len(knowledge.totals) - 1) if dice else None)

    def review(self, state, notes):
        return Rounds(rounds=[noted.note for noted in notes])
