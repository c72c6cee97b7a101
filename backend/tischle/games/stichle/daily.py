"""Today's Stichle: four deals against three masters."""

from dataclasses import replace

from tischle.games.base import Chance, Outcome
from tischle.games.daily import Daily, RoundScore, drawn_for
from tischle.games.stichle import rules
from tischle.games.stichle.cards import Deck
from tischle.games.stichle.one_table import shuffled
from tischle.games.stichle.rules import StichleState
from tischle.games.stichle.wire import StichleMove, StichleSettings

HAND_SIZES = [3, 5, 7, 9]


def _deck(luck: str, round_number: int) -> Deck:
    return shuffled((), drawn_for(luck, round_number))


class DailyCards(Daily):
    seats = 4

    def settings(self, usual: StichleSettings) -> StichleSettings:
        return StichleSettings(bot_rank="master", tempo=usual.tempo)

    def start(self, settings: StichleSettings, luck: str) -> Outcome[StichleState]:
        deck = _deck(luck, 1)
        outcome = rules.start(settings.bidding, settings.length, self.seats, deck)
        first = rules.deal(1, HAND_SIZES[0], self.seats, deck)
        return replace(outcome, state=outcome.state.but(schedule=HAND_SIZES, round=first))

    def draw(self, state: StichleState, move: StichleMove, luck: str) -> Chance:
        return _deck(luck, state.round.number + 1) if rules.needs_deck(state) else ()

    def scored(self, before: StichleState, outcome: Outcome[StichleState]) -> RoundScore | None:
        if len(pad := outcome.state.pad) == len(before.pad):
            return None
        row = pad[-1]
        detail = {"cards": row.cards, "bid": row.bids[0], "tricks": row.taken[0]}
        return RoundScore(round=len(pad), points=row.points[0], detail=detail)
