"""The log of a finished match, made from its notes."""

from collections.abc import Sequence
from typing import TypeAlias

from tischle.games.base import AnyRules, Insight, MoveCount, Noted, Reviews
from tischle.games.wuerfle import insights
from tischle.games.wuerfle.mode import WuerfleRules
from tischle.games.wuerfle.rules import Progress
from tischle.games.wuerfle.together.state import TogetherState
from tischle.games.wuerfle.wire import HandedOver, Logged, StruckOut, Takeover, WuerfleReview

Note: TypeAlias = Logged | HandedOver | StruckOut


class DiceReviews(Reviews):
    review_type = WuerfleReview

    def review(
        self, rules: AnyRules, state: Progress, notes: Sequence[Noted[Note]]
    ) -> WuerfleReview:
        log: list[Logged] = []
        takeovers = []
        for noted in notes:
            if isinstance(noted.note, HandedOver):
                takeovers.append(Takeover(seat=noted.note.handed_over, at=len(log)))
            elif isinstance(noted.note, StruckOut):
                entry = max(at for at, it in enumerate(log) if it.seat == noted.note.struck_out)
                del log[entry]
                takeovers = [it.but(at=it.at - (it.at > entry)) for it in takeovers]
            else:
                log.append(noted.note.but(stood_in=True) if noted.stand_in else noted.note)
        return WuerfleReview(log=log, takeovers=takeovers)

    def insights(
        self, rules: AnyRules, state: Progress, notes: Sequence[Noted[Note]]
    ) -> list[Insight]:
        review = self.review(rules, state, notes)
        hidden = isinstance(state, TogetherState) and state.same_dice
        try:
            return insights.insights(state, review, hidden)
        except ValueError:
            # A match that began before moves were noted.
            return super().insights(rules, state, notes)

    def count_moves(
        self,
        rules: AnyRules,
        state: Progress,
        notes: Sequence[Noted[Note]],
        seat: int,
        stood_in: int,
    ) -> MoveCount | None:
        assert isinstance(rules, WuerfleRules)
        return insights.count_moves(
            rules.sheets(state)[seat], self.review(rules, state, notes), seat
        )
