"""Whole matches of Würfle, played by bots without a table."""

from tischle.games.registry import GAMES

GAME = GAMES["wuerfle"]
RULES = GAME.modes["in_order"]


def played(rng, ranks, **settings):
    """The match at its end, and the notes of all its moves."""
    match = RULES.start(GAME.settings_type(**settings), len(ranks), ()).state
    notes = []
    while (seat := match.seat) is not None:
        move = GAME.bots.decide(match, ranks[seat], rng)
        outcome = RULES.apply(match, seat, move, RULES.draw(match, seat, move, rng))
        match = outcome.state
        notes += outcome.notes
    return match, notes
