"""The moves worth playing out, each with the journeyman's opinion of it."""

from typing import NamedTuple

from tischle.games.stichle import cards, journeyman
from tischle.games.stichle.cards import ELEMENT, Face
from tischle.games.stichle.master.masks import ALL, NO_CARD
from tischle.games.stichle.master.model import PLACE, element_number, mask
from tischle.games.stichle.view import Knowledge
from tischle.games.stichle.wire import Bid, ChooseTrump, Play, StichleMove

BIDS = 4
BIDS_A_TRUMP = 2
CARDS = 7


class Choice(NamedTuple):
    move: StichleMove
    plan: tuple[int, int, int]
    """For the kernel: the trump, the seat's bid and the next card."""
    opinion: float
    """In points."""


def _best(choices: list[Choice], number: int) -> list[Choice]:
    return sorted(choices, key=lambda choice: -choice.opinion)[:number]


def _trumps(known: Knowledge) -> list[Choice]:
    found = []
    for element in cards.ELEMENTS:
        move, trump = ChooseTrump(element=element), element_number(element)
        worths = journeyman.bid_worths(known, list(range(known.view.cards + 1)), element)
        found += _best(
            [Choice(move, (trump, bid, NO_CARD), worth) for bid, worth in worths.items()],
            BIDS_A_TRUMP,
        )
    return found


def _bids(known: Knowledge) -> list[Choice]:
    view = known.view
    moves = {move.tricks: move for move in view.legal if isinstance(move, Bid)}
    trump, worths = element_number(view.trump), journeyman.bid_worths(known, [*moves], view.trump)
    return _best([Choice(moves[bid], (trump, bid, NO_CARD), worths[bid]) for bid in moves], BIDS)


def _kind(card: Face, rivals: int) -> tuple[str, int]:
    """Cards of one element play alike unless one of the `rivals` lies between them."""
    name = card.partition("-")[0]
    return name, ((rivals & ALL) >> PLACE[card]).bit_count() if card in ELEMENT else 0


def _cards(known: Knowledge, unplayed: int) -> list[Choice]:
    view = known.view
    moves = {move.face: move for move in view.legal if isinstance(move, Play)}
    bid, rivals = view.bids[known.seat] or 0, unplayed & ~mask(view.hand)
    rivals |= mask(laid.card for laid in view.trick)
    if journeyman.leads_for_every_trick(known):
        rivals = 0  # Which leaves the top card of each element.
    distinct = {_kind(card, rivals): card for card in sorted(moves, key=PLACE.__getitem__)}
    trump, worths = element_number(view.trump), journeyman.card_worths(known, [*distinct.values()])
    return _best([Choice(moves[c], (trump, bid, PLACE[c]), worths[c]) for c in worths], CARDS)


def choices(known: Knowledge, unplayed: int) -> list[Choice]:
    if known.view.step == "trump":
        return _trumps(known)
    return _bids(known) if known.view.step == "bid" else _cards(known, unplayed)
