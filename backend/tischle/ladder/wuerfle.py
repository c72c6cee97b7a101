"""A dice bot plays matches alone."""

from dataclasses import dataclass

from tischle.games.base import Rank
from tischle.games.wuerfle import bots, rules
from tischle.games.wuerfle.in_order import InOrder
from tischle.games.wuerfle.wire import Variant, WuerfleSettings
from tischle.ladder.measure import Sample, stream, timed

RULES = InOrder()


def _has_choice(match: rules.WuerfleState) -> bool:
    return bool(match.dice) and (match.throws_left > 0 or len(rules.options(match)) > 1)


@dataclass(frozen=True, slots=True)
class WuerfleTrial:
    rank: Rank
    seed: int
    variant: Variant
    columns: int

    def play(self, number: int) -> Sample:
        dice = stream(self.seed, number, "dice")
        settings = WuerfleSettings(
            variant=self.variant, games=self.columns, any_column=self.columns > 1
        )
        match = RULES.start(settings, 1, ()).state
        seconds: list[float] = []
        while RULES.awaited(match):
            noted = seconds if _has_choice(match) else []
            move = timed(noted, bots.decide, match, self.rank)
            assert RULES.check(match, 0, move) is None
            match = RULES.apply(match, 0, move, RULES.draw(match, 0, move, dice)).state
        return Sample(RULES.totals(match)[0] / self.columns, seconds)
