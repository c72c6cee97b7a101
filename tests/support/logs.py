"""Whole matches of Würfle, played by bots without a table."""

from tischle.games.registry import GAMES

GAME = GAMES["wuerfle"]


def played(rng, ranks, **settings):
    """The match at its end, and the notes of all its moves."""
    match = GAME.start(GAME.settings_type(**settings), len(ranks), ()).state
    notes = []
    while (seat := match.seat) is not None:
        move = GAME.decide(match, ranks[seat], rng)
        outcome = GAME.apply(match, seat, move, GAME.draw(match, move, rng))
        match = outcome.state
        notes += outcome.notes
    return match, notes
