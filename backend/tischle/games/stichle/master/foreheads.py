"""The forehead round. Those who bid earlier saw this seat's card, so their bids tell of it."""

from math import exp

import numpy as np

from tischle.games.stichle import cards, forehead
from tischle.games.stichle.cards import Card
from tischle.games.stichle.master.compiler import cached, count, lowest
from tischle.games.stichle.master.masks import FAIRY, NO_CARD, NO_ELEMENT, Ints, bit, lay, settle
from tischle.games.stichle.master.model import PLACE, element_number, mask
from tischle.games.stichle.view import Knowledge
from tischle.games.stichle.wire import StichleMove

WORTH_A_BID = 3 / 7  # From this chance of the trick on, a bid of 1 earns more than one of 0.
BLUR = 0.04  # How far off a careful seat judges that chance.
SLIPS = 0.1  # The share of bids that say nothing.


@cached
def share_taking(trick: Ints, place: int, held: int, trump: int) -> float:
    """The share of the cards in `held` that would take this trick from that place."""
    taking, left = 0, held
    while left:
        own = lowest(left)
        left ^= 1 << own
        led, best, winner, fairy, laid = NO_ELEMENT, NO_CARD, 0, 0, 0
        for at in range(len(trick)):
            card = own if at == place else trick[at]
            laid |= bit(card)
            led, best = lay(card, led, best, trump)
            winner, fairy = at if best == card else winner, at if card == FAIRY else fairy
        leader, tricks = settle(best, winner, fairy, laid)
        taking += tricks if leader == place else 0
    return taking / count(held)


def _fit(known: Knowledge, own: Card, unseen: int) -> float:
    """How likely the bids so far are if this seat holds that card."""
    trick, trump = forehead.trick_with(known, own), element_number(known.view.trump)
    places, fit = np.array([PLACE[card] for card in trick], np.int64), 1.0
    for place, seat in enumerate(forehead.order_of_play(known)):
        if (bid := known.view.bids[seat]) is not None:
            held = unseen & ~mask([own]) | mask([trick[place]])
            bids_one = 1 / (
                1 + exp((WORTH_A_BID - share_taking(places, place, held, trump)) / BLUR)
            )
            fit *= SLIPS / 2 + (1 - SLIPS) * (bids_one if bid else 1 - bids_one)
    return fit


def best(known: Knowledge) -> StichleMove:
    unseen = forehead.unseen(known)
    hidden = mask(unseen)
    return forehead.best_move(known, {own: _fit(known, own, hidden) for own in unseen})


def warm() -> None:
    share_taking(np.zeros(1, np.int64), 0, mask(cards.WIZARDS), NO_ELEMENT)
