"""Stichle in groups, for the contract suite. Each group's secrets are those of one table."""

from tests.games.stichle import contract as one_table
from tests.games.stichle.contract import keeps_secrets
from tests.games.stichle.oracle import SPECIALS
from tests.games.stichle.positions import GAME, start
from tests.games.world import World

__all__ = ["GAME", "keeps_secrets"]

MODES = [
    {"groups": True, "length": "half"},
    {"groups": True, "bidding": "secret", "minutes": 20},
    {"groups": True, "length": "short", "specials": SPECIALS, "forehead": True},
]
RULES = GAME.modes["groups"]
SEATS = [8, 15]


def place_in(group, seat):
    return group.seats.index(seat) if seat in group.seats else None


def reshuffled(state, seat, rng, **how):
    return state.with_matches(
        one_table.reshuffled(group.match, place_in(group, seat), rng, **how)
        for group in state.groups
    )


def twins(state, seat, rng):
    group = rng.choice([group for group in state.groups if not group.done])
    worlds = one_table.twins(group.match, place_in(group, seat), rng)
    return [
        World(
            whole.with_group(group.but(match=it.state)), group.seats[it.mover], it.move, it.chance
        )
        for whole, it in zip((state, reshuffled(state, seat, rng)), worlds, strict=True)
    ]


def unknown_changed(state, seat, rng):
    return reshuffled(state, seat, rng, remembers=True)


def wrong_moves(state, seat, rng):
    group = state.groups[0] if seat is None else state.find(seat)[0]
    return one_table.wrong_moves(group.match, place_in(group, seat), rng)


def uneven_play(rng, state):
    """Every position of a match of random moves, in which the first group is far ahead."""
    while awaited := RULES.awaited(state):
        yield state
        seat = awaited[0] if rng.random() < 0.5 else rng.choice(awaited)
        move = rng.choice(RULES.legal(state, seat))
        state = RULES.apply(state, seat, move, RULES.draw(state, seat, move, rng)).state


def positions(rng, seats, settings):
    """From all over a match, with new deals and a group that has finished among them."""
    seats = RULES.seats_needed(seats)
    states = list(uneven_play(rng, start(rng, seats, **settings | {"length": "short"})))
    dealing = [it for it in states if any(match.round.cards_held == 1 for match in it.matches)]
    return [*rng.sample(states, 16), *rng.sample(dealing, 4), *states[:20:4], states[-2]]
