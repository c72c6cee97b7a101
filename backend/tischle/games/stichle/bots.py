"""The card bots."""

from random import Random

from tischle.games.base import Rank
from tischle.games.stichle.view import Knowledge
from tischle.games.stichle.wire import Bid, StichleMove


def decide(known: Knowledge, rank: Rank, rng: Random) -> StichleMove:
    view = known.view
    bids = [move for move in view.legal if isinstance(move, Bid)]
    share = view.cards / len(view.hand_sizes)
    return min(bids, key=lambda bid: abs(bid.tricks - share)) if bids else rng.choice(view.legal)
