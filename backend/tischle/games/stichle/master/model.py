"""A seat's knowledge in the kernel's terms: deals that fit it, and their play-outs."""

from collections.abc import Iterable
from random import Random

import numpy as np

from tischle.games.stichle import cards
from tischle.games.stichle.cards import Card, Element
from tischle.games.stichle.counting import Count
from tischle.games.stichle.master import dealing, masks, playout
from tischle.games.stichle.master.masks import Floats, Ints
from tischle.games.stichle.master.opponents import carelessness
from tischle.games.stichle.view import Knowledge

PLACE = cards.PLACE | {
    cards.GUISES["wizard"]: masks.SHAPESHIFTER,
    cards.GUISES["jester"]: masks.SHIFTED_LOW,
}
DOUBT = 0.1  # The variance of a careful seat's bid about its hand's strength,
DOUBT_PER_CARD = 0.03  # which grows with the hand.
STEERING = 0.4  # How far the tricks that a seat still needs, and not its bid, tell its hand.
CAREFUL_CARD = 8  # A card chosen by the policy costs as much as this many random ones.


def mask(some: Iterable[Card]) -> int:
    """As the kernel's signed integers have it."""
    return sum((-1 if card == cards.SHAPESHIFTER else 1) << PLACE[card] for card in some)


def element_number(element: Element | None) -> int:
    return masks.NO_ELEMENT if element is None else cards.ELEMENTS.index(element)


def _ints(values: Iterable[int]) -> Ints:
    return np.fromiter(values, np.int64)


class Model:
    """The round as one seat knows it, ready to be dealt and played out."""

    def __init__(self, known: Knowledge) -> None:
        view = self.view = known.view
        self.seat, self.seats = known.seat, len(view.hand_sizes)
        self.played: list[list[Card]] = [[] for _ in range(self.seats)]
        for trick in (*(taken.cards for taken in known.tricks), view.trick):
            for laid in trick:
                self.played[laid.seat].append(laid.card)
        self.slips = [
            0.0 if seat == self.seat else carelessness(view.pad, seat) for seat in range(self.seats)
        ]
        self.deck = mask(cards.deck_with(known.specials))
        gone = sum(map(mask, self.played)) | mask([view.turned] if view.turned else [])
        leader = known.tricks[-1].winner if known.tricks else (view.dealer + 1) % self.seats
        self.position = playout.Position(
            seat=self.seat,
            leader=leader,
            trick=_ints(PLACE[face] for face in known.trick),
            unplayed=self.deck & ~gone,
            bids=_ints(playout.NO_BID if bid is None else bid for bid in view.bids),
            taken=_ints(view.taken),
            slips=_ints(round(100 * slips) for slips in self.slips),
        )
        self.hidden = self._hidden(Count(known, view.trump).voids)

    def _hidden(self, voids: set[tuple[int, Element]]) -> dealing.Hidden:
        view, stock = self.view, self.seats
        hidden = self.position.unplayed & ~mask(view.hand)
        unseen = [card for card in range(masks.CARDS) if hidden >> card & 1]
        others = [seat for seat in range(self.seats) if seat != self.seat]
        owners = [seat for seat in others for _ in range(view.hand_sizes[seat])]
        barred = [0] * (stock + 1)
        for seat, element in voids:
            barred[seat] |= int(masks.OF_ELEMENT[element_number(element)])
        strengths, promised, trust = np.zeros(masks.CARDS), np.zeros(stock + 1), np.zeros(stock + 1)
        dealing.rate_deck(view.cards, element_number(view.trump), self.seats, strengths, self.deck)
        for seat in others:
            if (bid := view.bids[seat]) is not None:
                spent = sum(strengths[PLACE[card]] for card in self.played[seat])
                promised[seat] = bid - spent + STEERING * (spent - view.taken[seat])
                doubt = DOUBT + DOUBT_PER_CARD * view.cards
                trust[seat] = (1 - self.slips[seat]) ** 2 / (2 * doubt)
        return dealing.Hidden(
            cards=_ints(unseen),
            owners=_ints(owners + [stock] * (len(unseen) - len(owners))),
            held=len(owners),
            barred=_ints(barred),
            promised=promised,
            trust=trust,
            strengths=strengths,
        )

    def cost(self, choices: int) -> float:
        """The work of one deal and its play-outs, in random cards played."""
        each_trick = sum(1 + CAREFUL_CARD * (1 - slips) for slips in self.slips)
        return self.hidden.held + choices * len(self.view.hand) * each_trick

    def deals(self, number: int, rng: Random) -> Ints:
        """A row for each deal, with every seat's hand."""
        deals = np.zeros((number, self.seats), np.int64)
        deals[:, self.seat] = mask(self.view.hand)
        dealing.deal(self.hidden, rng.getrandbits(63), deals, np.empty(self.seats + 1))
        return deals

    def scores(self, choices: Ints, deals: Ints, rng: Random) -> Floats:
        """The seat's points for the round, by choice and deal."""
        scores = np.empty((len(choices), len(deals)))
        hands, needed = np.empty((2, self.seats), np.int64)
        luck, chances = rng.getrandbits(63), np.empty(masks.CARDS)
        playout.play_out(self.position, deals, choices, luck, scores, hands, needed, chances)
        return scores
