"""How carefully each seat plays, judged by how far the pad shows it to have missed its bids."""

from collections.abc import Sequence
from math import sqrt

from tischle.games.stichle.wire import PadRow

# Kinds of player: the share of cards played as if at random, and how common the kind is.
KINDS = {0.1: 0.65, 0.5: 0.15, 1.0: 0.2}


def _likelihood(miss: int, share: float, slips: float) -> float:
    """Of missing by so many tricks, in a round with `share` tricks for each seat."""
    careful, careless = 0.14 + 0.14 * sqrt(share), 0.62 * sqrt(share)
    usual = careful + slips * (careless - careful)
    return (usual / (1 + usual)) ** miss / (1 + usual)


def carelessness(pad: Sequence[PadRow], seat: int) -> float:
    """The expected share of random cards in this seat's play, by Bayes' rule."""
    beliefs = dict(KINDS)
    for row in pad:
        miss, share = abs(row.bids[seat] - row.taken[seat]), row.cards / len(row.bids)
        for slips in beliefs:
            beliefs[slips] *= _likelihood(miss, share, slips)
    return sum(slips * belief for slips, belief in beliefs.items()) / sum(beliefs.values())
