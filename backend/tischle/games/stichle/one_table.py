"""A match in which all seats share one deck. It is a `Mode`, and each group plays one too."""

from dataclasses import replace

from tischle.games.base import Outcome, TimeLeft
from tischle.games.stichle import feats, rules, timing
from tischle.games.stichle.cards import Deck
from tischle.games.stichle.feats import hand_over
from tischle.games.stichle.review import review
from tischle.games.stichle.rules import (
    StichleState,
    awaited,
    check,
    needs_deck,
    stop,
    take_back,
    totals,
)
from tischle.games.stichle.view import knowledge, own_fields, view
from tischle.games.stichle.wire import Bid, ChooseTrump, StichleMove, StichleSettings

__all__ = [
    "allowance",
    "awaited",
    "can_take_back",
    "check",
    "draws",
    "finish_after",
    "hand_over",
    "keep_time",
    "knowledge",
    "make",
    "makes_final",
    "own_fields",
    "review",
    "rounds",
    "start",
    "stop",
    "take_back",
    "totals",
    "view",
]


def start(settings: StichleSettings, seats: int, deck: Deck) -> Outcome[StichleState]:
    outcome = rules.start(settings.bidding, settings.length, seats, deck, settings.forehead)
    if settings.minutes is None:
        return outcome
    return replace(outcome, state=outcome.state.but(unfitted=outcome.state.schedule))


def rounds(match: StichleState) -> tuple[int, int]:
    return match.round.number, len(match.schedule)


def finish_after(match: StichleState, last_round: int | None) -> StichleState:
    return match.but(last_round=last_round)


def keep_time(match: StichleState, time: TimeLeft) -> StichleState:
    sizes = timing.refitted([(match, sum(time.speed.people))], time)
    return match if sizes is None else match.but(schedule=sizes)


def allowance(match: StichleState, seat: int, time: TimeLeft) -> float | None:
    return timing.allowance(match, sum(time.speed.people), time, match.round.number)


def draws(match: StichleState, seat: int) -> bool:
    return needs_deck(match)


def can_take_back(match: StichleState, seat: int) -> bool:
    return seat in match.revocable


def makes_final(match: StichleState, seat: int) -> list[int]:
    return rules.made_final(match)


def make(
    match: StichleState, seat: int, move: StichleMove, deck: Deck, own: bool, alone: bool = True
) -> Outcome[StichleState]:
    if isinstance(move, ChooseTrump):
        outcome = rules.choose_trump(match, seat, move.element)
    elif isinstance(move, Bid):
        outcome = rules.bid(match, seat, move.tricks, own)
    else:
        outcome = rules.play(match, seat, move.card, deck, move.guise)
    return replace(outcome, state=feats.follow(match, seat, outcome, own, alone))
