"""Bluff, for the contract suite."""

from tests.games.bluff.game import BLUFF as GAME
from tests.games.bluff.game import Cup, Move
from tests.games.world import World

RULES = GAME.modes["crowd"]
MODES = [{}, {"crowd": True}]


def keeps_secrets(settings):
    return True


def unknown_changed(state, seat, rng):
    def other(cup):
        guess = None if cup.guess is None else rng.randrange(25)
        return Cup(dice=[rng.randint(1, 6) for _ in cup.dice], guess=guess)

    return state.but(cups=[c if s == seat else other(c) for s, c in enumerate(state.cups)])


def twins(state, seat, rng):
    def world(state):
        move = Move(guess=rng.randrange(25) if state.cups[mover].dice else None)
        return World(state, mover, move, RULES.draw(state, mover, move, rng))

    mover = rng.choice(RULES.awaited(state))
    one = world(state)
    if RULES.apply(*one).events:
        return one, one  # The cups are lifted.
    other = unknown_changed(state, seat, rng)
    return one, one._replace(state=other) if mover == seat else world(other)


def wrong_moves(state, seat, rng):
    thrown = seat is not None and state.cups[seat].dice
    return [{"guess": None if thrown else 7}, {"guess": -1}]
