"""The dice bots. They use no randomness, so the same dice always get the same answer."""

from random import Random

from tischle.games.base import Bots, Rank
from tischle.games.wuerfle import apprentice, journeyman, rules
from tischle.games.wuerfle.master import bot as master
from tischle.games.wuerfle.rules import DICE, OnTurn
from tischle.games.wuerfle.wire import Keep, Throw, Write

PLAYERS = {"apprentice": apprentice, "journeyman": journeyman, "master": master}


class DiceBots(Bots):
    def decide(self, knowledge: OnTurn, rank: Rank, rng: Random) -> Throw | Keep | Write:
        return decide(knowledge, rank)

    def warm(self) -> None:
        thrown = rules.throw(rules.start("championship", 1, False, 1), 0, [1, 2, 2, 4, 6]).state
        decide(thrown, "master")


def decide(match: OnTurn, rank: Rank) -> Throw | Keep | Write:
    """The next move of the seat on turn, at any point of its turn."""
    if not match.dice:
        return Throw()
    player = PLAYERS[rank]
    # The faces to keep never depend on what is kept now, so a Keep is always followed by a Throw.
    faces = player.keep(match) if match.throws_left else match.dice
    if len(faces) == DICE:
        best = player.write(match)
        return Write(column=best.column, box=best.box)
    kept = _dice_showing(match, list(faces))
    return Throw() if kept == match.kept else Keep(kept=kept)


def _dice_showing(match: OnTurn, faces: list[int]) -> list[bool]:
    """Which dice to keep for these faces: those on the rail first, then from the left."""
    kept = [False] * DICE
    for die in sorted(range(DICE), key=lambda die: not match.kept[die]):
        if match.dice[die] in faces:
            faces.remove(match.dice[die])
            kept[die] = True
    return kept
