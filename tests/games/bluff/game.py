"""Bluff: a game of hidden dice, written against `games.base` alone to show that it suffices.

Each round, everyone throws two dice under a cup, all at once, and guesses the sum of all dice.
A guess can be changed until the last one is in. Whoever is nearest gets a point.
"""

from typing import Literal

from pydantic import Field, TypeAdapter

from tischle.games.base import Duration, Game, Outcome, Rules, Settings, Toss, Upgrade
from tischle.model import Input, Model

ROUNDS = 8


class BluffSettings(Settings):
    crowd: bool = False


class Move(Input):
    guess: int | None = Field(default=None, ge=0, description="Null throws.")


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
    cup: Cup | None = None
    guessed: list[bool]
    totals: list[int]


class Lifted(Model):
    type: Literal["lifted"] = "lifted"
    cups: list[Cup]


class Bluff(Rules):
    state_type, min_seats, max_seats = Bluffing, 2, 4

    def duration(self, settings, seats):
        return Duration(ROUNDS, showing=3 * ROUNDS, person_turn=5)

    def start(self, settings, seats, chance):
        return Outcome(Bluffing(cups=[Cup()] * seats, totals=[0] * seats))

    def awaited(self, state):
        over = state.stopped or state.played == (state.last_round or ROUNDS)
        return [] if over else [seat for seat, cup in enumerate(state.cups) if cup.guess is None]

    def may_move(self, state, seat):
        return state.cups[seat].guess is not None and bool(self.awaited(state))

    def legal(self, state, seat):
        guesses = range(12 * len(state.cups) + 1) if state.cups[seat].dice else [None]
        return [Move(guess=guess) for guess in guesses] if self.awaited(state) else []

    def draw(self, state, seat, move, rng):
        return () if state.cups[seat].dice else [rng.randint(1, 6) for _ in range(2)]

    def toss(self, state, seat, move, chance):
        return Toss([0, 1], chance, private=True) if chance else None

    def apply(self, state, seat, move, chance, stand_in=False):
        cups = list(state.cups)
        cups[seat] = Cup(dice=chance or cups[seat].dice, guess=move.guess)
        if any(cup.guess is None for cup in cups):
            return Outcome(state.but(cups=cups), turn="continued" if chance else "ended")
        misses = [abs(cup.guess - sum(sum(other.dice) for other in cups)) for cup in cups]
        totals = [t + (miss == min(misses)) for t, miss in zip(state.totals, misses, strict=True)]
        after = state.but(cups=[Cup()] * len(cups), totals=totals, played=state.played + 1)
        return Outcome(after, [Lifted(cups=cups)], notes=[Lifted(cups=cups)])

    def view(self, state):
        return BluffView(guessed=[it.guess is not None for it in state.cups], totals=state.totals)

    def own_view(self, state, seat):
        return {"cup": state.cups[seat].model_dump()}

    def rounds(self, state):
        return min(state.played + 1, state.last_round or ROUNDS), ROUNDS

    def totals(self, state):
        return state.totals


class Crowd(Bluff):
    max_seats = 12


def _renamed(state):
    return {"totals" if name == "points" else name: value for name, value in state.items()}


BLUFF = Game(
    name="bluff",
    title="Bluff",
    settings_type=BluffSettings,
    moves=TypeAdapter(Move),
    view_type=BluffView,
    event_types=(Lifted,),
    note_type=Lifted,
    modes={"few": Bluff(), "crowd": Crowd()},
    mode_of=lambda settings: "crowd" if settings.crowd else "few",
    upgrades=(Upgrade(state=_renamed, note=lambda note: {"cups": note["under"]}),),
)
