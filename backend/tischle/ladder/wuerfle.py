"""A dice bot plays matches alone."""

from dataclasses import dataclass

from tischle.games.base import Rank
from tischle.games.wuerfle import rules
from tischle.games.wuerfle.game import Wuerfle
from tischle.games.wuerfle.wire import Variant, WuerfleSettings
from tischle.ladder.measure import Sample, stream, timed

GAME = Wuerfle()


def _has_choice(match: rules.WuerfleState) -> bool:
    return bool(match.dice) and (match.throws_left > 0 or len(rules.options(match)) > 1)


@dataclass(frozen=True, slots=True)
class WuerfleTrial:
    rank: Rank
    seed: int
    variant: Variant
    columns: int

    def play(self, number: int) -> Sample:
        dice, choices = stream(self.seed, number, "dice"), stream(self.seed, number, "bot")
        settings = WuerfleSettings(
            variant=self.variant, games=self.columns, any_column=self.columns > 1
        )
        match = GAME.start(settings, 1, GAME.draw_start(dice)).state
        seconds: list[float] = []
        while GAME.awaited(match):
            noted = seconds if _has_choice(match) else []
            move = timed(noted, GAME.decide, GAME.knowledge(match, 0), self.rank, choices)
            assert GAME.check(match, 0, move) is None
            match = GAME.apply(match, 0, move, GAME.draw(match, move, dice)).state
        return Sample(GAME.totals(match)[0] / self.columns, seconds)
