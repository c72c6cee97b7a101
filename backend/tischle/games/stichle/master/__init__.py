"""The master: it deals the hidden cards many times over, and plays each choice out.

Importing this package is cheap. numba and the kernel are loaded by the first decision, or `warm`.
"""

from importlib.util import find_spec
from random import Random

from tischle.games.stichle import cards, rules
from tischle.games.stichle.view import Knowledge, knowledge
from tischle.games.stichle.wire import StichleMove

AVAILABLE = find_spec("numba") is not None


def decide(known: Knowledge, rng: Random) -> StichleMove:
    """The work is counted, never timed, so the same knowledge and `rng` give the same move."""
    from tischle.games.stichle.master import foreheads, search

    return foreheads.best(known) if known.view.foreheads else search.best(known, rng)


def warm() -> None:
    """Compile the kernel, or load it from the cache, so that no decision has to."""
    if AVAILABLE:
        from tischle.games.stichle.master import foreheads

        foreheads.warm()
        decide(knowledge(rules.start("open", "full", 3, cards.DECK).state, 0), Random(0))
