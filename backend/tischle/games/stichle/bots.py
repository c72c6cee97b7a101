"""The card bots. They decide from a seat's knowledge alone; only the master uses randomness."""

from random import Random

from tischle.games.base import Bots, Rank
from tischle.games.stichle import apprentice, forehead, journeyman, master, rules
from tischle.games.stichle.view import Knowledge
from tischle.games.stichle.wire import Bid, ChooseTrump, Play, StichleMove


class CardBots(Bots):
    def decide(self, knowledge: Knowledge, rank: Rank, rng: Random) -> StichleMove:
        return decide(knowledge, rank, rng)

    def warm(self) -> None:
        master.warm()


def decide(known: Knowledge, rank: Rank, rng: Random) -> StichleMove:
    legal = known.view.legal
    if len(legal) == 1:
        return legal[0]
    if rank == "master" and master.AVAILABLE:
        return master.decide(known, rng)
    if known.view.foreheads:
        return forehead.guess(known) if rank == "apprentice" else forehead.reckon(known)
    player = apprentice if rank == "apprentice" else journeyman
    if known.view.step == "trump":
        return ChooseTrump(element=player.trump(known))
    if known.view.step == "bid":
        return Bid(tricks=player.bid(known, [m.tricks for m in legal if isinstance(m, Bid)]))
    return rules.PLAYS[player.play(known, [m.face for m in legal if isinstance(m, Play)])]
