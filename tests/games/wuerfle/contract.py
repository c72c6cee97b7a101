"""Würfle, for the contract suite."""

from dataclasses import replace

from tests.games.world import World, seen
from tests.games.wuerfle.positions import GAME
from tischle.games.wuerfle.scoring import BOXES
from tischle.games.wuerfle.together.packing import Turn, pack_turn
from tischle.games.wuerfle.wire import Keep, Throw, Write

RULES = GAME.modes["together"]
TOGETHER = {"turns": "together"}
SAME_DICE = TOGETHER | {"same_dice": True}
MODES = [{}, {"variant": "joker", "games": 2, "any_column": True}, TOGETHER, SAME_DICE]


def keeps_secrets(settings):
    return settings.same_dice


def _any_dice(rng):
    return [rng.randint(1, 6)] * 5 if rng.random() < 0.2 else rng.choices(range(1, 7), k=5)


def _any_keep(rng):
    return rng.sample([False, *(rng.random() < 0.5 for _ in range(4))], 5)


def _any_entry(state, seat, rng):
    return rng.choice(seen(RULES, state, seat).options)


def _another_turn(state, seat, rng):
    """One with as many moves, which has written if this one has."""
    turn = state.turn(seat)
    if not turn.moves:
        return turn
    keeps = [_any_keep(rng) for _ in range(rng.randrange(3))]
    other = Turn(
        moves=turn.moves,
        throws_left=2 - len(keeps),
        dice=_any_dice(rng),
        kept=_any_keep(rng),
        keeps=keeps,
    )
    return replace(other, entry=turn.entry and _any_entry(state.with_turn(seat, other), seat, rng))


def unknown_changed(state, seat, rng):
    """Others' turns, and the rows that this seat has not thrown yet."""
    thrown = 0 if seat is None else 3 - state.turn(seat).throws_left
    turns = [
        t if s == seat else pack_turn(_another_turn(state, s, rng))
        for s, t in enumerate(state.turns)
    ]
    rows = [row if at < thrown else _any_dice(rng) for at, row in enumerate(state.rows)]
    return state.but(turns=turns, rows=rows)


def twins(state, seat, rng):
    """Another seat's throw may be a keep in the twin: all that shows is that it moves."""

    def world(state):
        turn = state.turn(mover)
        if writes:
            entry = _any_entry(state, mover, rng)
            move = Write(column=entry.column, box=entry.box)
        else:
            state = state.with_turn(mover, replace(turn, throws_left=turn.throws_left or 1))
            throws = not turn.dice or (False in turn.kept and rng.random() < 0.5)
            move = Throw() if throws else Keep(kept=_any_keep(rng))
        return World(state, mover, move, RULES.draw(state, mover, move, rng))

    mover = rng.choice(state.awaited)
    # The last entry closes the round, which shows everything.
    writes = len(state.awaited) > 1 and state.turn(mover).dice and rng.random() < 0.4
    one = world(state)
    other = unknown_changed(one.state, seat, rng)
    return one, one._replace(state=other) if mover == seat else world(other)


def wrong_moves(state, seat, rng):
    return [{"kind": "write", "column": 7, "box": rng.choice(BOXES)}, {"kind": "keep", "kept": []}]
