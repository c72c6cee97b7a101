"""Dealing the hidden cards: never against a known void, and by preference to fit the bids.

The cards lie in places, each of which belongs to a seat or to the stock. Swapping two at a time by
Metropolis' rule visits each deal about as often as it is likely.
"""

from math import exp
from typing import NamedTuple

from tischle.games.stichle.master import policy
from tischle.games.stichle.master.compiler import cached, compiled, count
from tischle.games.stichle.master.masks import ALL, CARDS, Floats, Ints, below, shuffled

FRESH_EVERY = 16  # Deals. Voids can wall some deals off from others, so it starts anew this often.
SETTLING = 4  # Swaps tried for each held card after a fresh start. Between deals it is one.


class Hidden(NamedTuple):
    """The unseen cards. `barred`, `promised` and `trust` go by seat, with the stock last."""

    cards: Ints
    owners: Ints
    """Whose each place is. The seats' places come first."""
    held: int
    """How many places are the seats'."""
    barred: Ints
    """The cards that it cannot hold."""
    promised: Floats
    """The strength that its bid suggests for the cards that it still holds."""
    trust: Floats
    """How hard to hold it to that: 1 / (2 × variance), or 0."""
    strengths: Floats
    """By card, in tricks."""


@cached
def rate_deck(size: int, trump: int, seats: int, strengths: Floats, deck: int = ALL) -> None:
    """What each card adds to a bid, scaled so that the hands together promise `size` tricks."""
    total, _ = policy.rate(deck, deck, size, trump, seats, strengths)
    for card in range(CARDS):
        strengths[card] *= count(deck) / seats / total


@compiled
def _clashes(hidden: Hidden, place: int, card: int) -> int:
    barred: int = hidden.barred[hidden.owners[place]]
    return barred >> card & 1


@compiled
def _start(hidden: Hidden, luck: int) -> int:
    """Shuffle, and pass barred cards on until none is left. The true deal shows that this ends."""
    cards = hidden.cards
    clashes = 0
    for one in range(hidden.held):
        luck = shuffled(luck)
        other = one + below(len(cards) - one, luck)
        cards[one], cards[other] = cards[other], cards[one]
        clashes += _clashes(hidden, one, cards[one])
    one = 0
    while clashes:
        while not _clashes(hidden, one, cards[one]):
            one = one + 1 if one + 1 < hidden.held else 0
        luck = shuffled(luck)
        other = below(len(cards), luck)
        before = 1 + _clashes(hidden, other, cards[other])
        after = _clashes(hidden, one, cards[other]) + _clashes(hidden, other, cards[one])
        if after <= before:
            cards[one], cards[other] = cards[other], cards[one]
            clashes += after - before
        one = one + 1 if one + 1 < hidden.held else 0
    return luck


@cached
def deal(hidden: Hidden, luck: int, deals: Ints, excess: Floats) -> None:
    """Add the hidden cards to the hands in each row of `deals`. `excess` is scratch space."""
    cards, owners, held, barred, promised, trust, strengths = hidden
    for row in range(len(deals)):
        swaps = held
        if row % FRESH_EVERY == 0:
            luck, swaps = _start(hidden, luck), SETTLING * held
            for owner in range(len(excess)):
                excess[owner] = -promised[owner]
            for place in range(held):
                excess[owners[place]] += strengths[cards[place]]
        for _ in range(swaps):
            luck = shuffled(luck)
            one, other = below(held, luck), below(len(cards), luck << 16)
            giver, taker, given, taken = owners[one], owners[other], cards[one], cards[other]
            if (giver == taker) | (barred[giver] >> taken & 1) | (barred[taker] >> given & 1):
                continue
            gain = strengths[taken] - strengths[given]
            misfit = trust[giver] * gain * (gain + 2 * excess[giver])
            misfit += trust[taker] * gain * (gain - 2 * excess[taker])
            if misfit <= 0 or below(1024, luck << 32) < 1024 * exp(-misfit):
                cards[one], cards[other] = taken, given
                excess[giver] += gain
                excess[taker] -= gain
        for place in range(held):
            deals[row, owners[place]] |= 1 << cards[place]
