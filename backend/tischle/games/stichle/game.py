"""Stichle behind the `Game` protocol."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import TypeAlias

from pydantic import TypeAdapter

from tischle.games.base import Duration, Game, Noted, Outcome, Rank
from tischle.games.stichle import bots, cards, feats, rules, wire
from tischle.games.stichle.review import review
from tischle.games.stichle.rules import StichleState
from tischle.games.stichle.view import Knowledge, knowledge, view
from tischle.games.stichle.wire import StichleMove, StichleSettings, StichleView
from tischle.refusal import Refusal

Deck: TypeAlias = Sequence[cards.Card]


def _make(
    match: StichleState, seat: int, move: StichleMove, deck: Deck, own: bool
) -> Outcome[StichleState]:
    if isinstance(move, wire.ChooseTrump):
        outcome = rules.choose_trump(match, seat, move.element)
    elif isinstance(move, wire.Bid):
        outcome = rules.bid(match, seat, move.tricks, own)
    else:
        outcome = rules.play(match, seat, move.card, deck)
    return replace(outcome, state=feats.follow(match, seat, outcome, own))


def _with_bots_bids(match: StichleState, note: wire.RoundNote) -> wire.RoundNote:
    """To a latecomer's review, the bot before them was a stand-in."""
    seats = {seat for seat, ledger in match.ledgers.items() if note.number <= ledger.bot_rounds}
    return note.but(stand_in_bids=sorted({*note.stand_in_bids, *seats})) if seats else note


# Its events hold only what everyone may know, so `show` has nothing to hide.
class Stichle(Game[StichleSettings, StichleState, StichleMove, Deck, Knowledge]):
    name = "stichle"
    min_seats = 3
    max_seats = 6
    settings_type = StichleSettings
    state_type = StichleState
    view_type = StichleView
    event_types = (
        wire.Dealt,
        wire.TrumpChosen,
        wire.BidMade,
        wire.BidsShown,
        wire.Played,
        wire.TrickTaken,
        wire.RoundScored,
    )
    moves = TypeAdapter(StichleMove)
    note_type = wire.RoundNote
    review_type = wire.StichleReview

    def draw_start(self, rng: Random) -> Deck:
        return rng.sample(cards.DECK, len(cards.DECK))

    def start(self, settings: StichleSettings, seats: int, chance: Deck) -> Outcome[StichleState]:
        return rules.start(settings.bidding, settings.length, seats, chance)

    def stop(self, state: StichleState) -> StichleState:
        return rules.stop(state)

    def rounds(self, state: StichleState) -> tuple[int, int]:
        return state.round.number, len(state.schedule)

    def finish_after(self, state: StichleState, last_round: int | None) -> StichleState:
        return state.but(last_round=last_round)

    def duration(self, settings: StichleSettings, seats: int) -> Duration:
        sizes = rules.schedule(settings.length, seats)
        a_round = (
            rules.SHOW_DEAL + rules.SHOW_BID * (seats - 1) + rules.SHOW_BIDS + rules.SHOW_SCORE
        )
        a_trick = rules.SHOW_CARD * seats + rules.SHOW_TRICK
        showing = len(sizes) * a_round + sum(sizes) * a_trick
        return Duration(len(sizes) + sum(sizes), showing, person_turn=3.0)

    def hand_over(self, state: StichleState, seat: int) -> Outcome[StichleState]:
        return Outcome(feats.hand_over(state, seat))

    def awaited(self, state: StichleState) -> Sequence[int]:
        return rules.awaited(state)

    def check(self, state: StichleState, seat: int, move: StichleMove) -> Refusal | None:
        return rules.check(state, seat, move)

    def draw(self, state: StichleState, move: StichleMove, rng: Random) -> Deck:
        return self.draw_start(rng) if rules.needs_deck(state) else ()

    def apply(
        self, state: StichleState, seat: int, move: StichleMove, chance: Deck
    ) -> Outcome[StichleState]:
        return _make(state, seat, move, chance, own=True)

    def stand_in(
        self, state: StichleState, seat: int, move: StichleMove, chance: Deck
    ) -> Outcome[StichleState]:
        return _make(state, seat, move, chance, own=False)

    def totals(self, state: StichleState) -> Sequence[int]:
        return rules.totals(state)

    def view(self, state: StichleState, seat: int | None) -> StichleView:
        return view(state, seat)

    def knowledge(self, state: StichleState, seat: int) -> Knowledge:
        return knowledge(state, seat)

    def decide(self, knowledge: Knowledge, rank: Rank, rng: Random) -> StichleMove:
        return bots.decide(knowledge, rank, rng)

    def review(
        self, state: StichleState, notes: Sequence[Noted[wire.RoundNote]]
    ) -> wire.StichleReview:
        return review(state, [_with_bots_bids(state, noted.note) for noted in notes])
