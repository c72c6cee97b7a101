"""Today's Würfle: one column, with three rows of faces for each round as with the same dice."""

from tischle.games.base import Chance, Outcome
from tischle.games.daily import Daily, RoundScore, drawn_for
from tischle.games.wuerfle import mode, rules
from tischle.games.wuerfle.in_order import InOrder
from tischle.games.wuerfle.rules import WuerfleState
from tischle.games.wuerfle.wire import Written, WuerfleMove, WuerfleSettings


class DailyDice(Daily):
    def settings(self, usual: WuerfleSettings) -> WuerfleSettings:
        return WuerfleSettings(variant=usual.variant, tempo=usual.tempo)

    def start(self, settings: WuerfleSettings, luck: str) -> Outcome[WuerfleState]:
        return InOrder().start(settings, self.seats, ())

    def draw(self, state: WuerfleState, move: WuerfleMove, luck: str) -> Chance:
        if move.kind != "throw":
            return ()
        row = mode.roll(rules.DICE, drawn_for(luck, (state.round, state.throws_left)))
        return [row[die] for die in rules.loose(state)]

    def scored(self, before: WuerfleState, outcome: Outcome[WuerfleState]) -> RoundScore | None:
        for entry in outcome.events:
            if isinstance(entry, Written):
                points = entry.points + entry.extra + entry.bonus
                detail = {"box": entry.box, "dice": entry.dice}
                return RoundScore(round=before.round, points=points, detail=detail)
        return None
