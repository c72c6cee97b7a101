"""Bluff, for the contract suite."""

from tests.games.bluff.game import Bluff, Cup, Move
from tests.games.world import World

GAME = Bluff()
MODES = [{}, {"crowd": True}]


def unknown_changed(state, seat, rng):
    def other(cup):
        guess = None if cup.guess is None else rng.randrange(60)
        return Cup(dice=[rng.randint(1, 6) for _ in cup.dice], guess=guess)

    return state.but(cups=[c if s == seat else other(c) for s, c in enumerate(state.cups)])


def twins(state, seat, rng):
    def world(state):
        move = Move(guess=rng.randrange(60) if state.cups[mover].dice else None)
        return World(state, mover, move, GAME.draw_for(state, mover, move, rng))

    mover = rng.choice(GAME.awaited(state))
    one = world(state)
    if GAME.apply(*one).events:
        return one, one  # The cups are lifted.
    other = unknown_changed(state, seat, rng)
    return one, one._replace(state=other) if mover == seat else world(other)


def wrong_moves(state, seat, rng):
    thrown = seat is not None and state.cups[seat].dice
    return [{"guess": None if thrown else 7}, {"guess": -1}]
