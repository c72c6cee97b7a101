"""The dice bots. They use no randomness, so the same dice always get the same answer."""

from tischle.games.base import Rank
from tischle.games.wuerfle import rules
from tischle.games.wuerfle.wire import Keep, Throw, Write


def decide(match: rules.Match, rank: Rank) -> Throw | Keep | Write:
    if not match.dice:
        return Throw()
    if match.throws_left:
        face = max(match.dice, key=lambda face: (match.dice.count(face), face))
        kept = [die == face for die in match.dice]
        if not all(kept):
            return Throw() if kept == match.kept else Keep(kept=kept)
    best = max(rules.options(match), key=lambda option: option.points + option.extra)
    return Write(column=best.column, box=best.box)
