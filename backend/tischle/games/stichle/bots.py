"""The card bots. They decide from a seat's knowledge alone, and use no randomness."""

from tischle.games.base import Rank
from tischle.games.stichle import apprentice, journeyman
from tischle.games.stichle.view import Knowledge
from tischle.games.stichle.wire import Bid, ChooseTrump, Play, StichleMove

PLAYERS = {"apprentice": apprentice, "journeyman": journeyman}


def decide(known: Knowledge, rank: Rank) -> StichleMove:
    player, legal = PLAYERS[rank], known.view.legal
    if len(legal) == 1:
        return legal[0]
    if known.view.step == "trump":
        return ChooseTrump(element=player.trump(known))
    if known.view.step == "bid":
        return Bid(tricks=player.bid(known, [m.tricks for m in legal if isinstance(m, Bid)]))
    return Play(card=player.play(known, [m.card for m in legal if isinstance(m, Play)]))
