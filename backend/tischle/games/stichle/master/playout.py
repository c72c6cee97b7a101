"""Playing a round to its end, for each choice in each deal."""

from typing import NamedTuple

from tischle.games.stichle.master import policy
from tischle.games.stichle.master.compiler import cached, compiled, count, lowest
from tischle.games.stichle.master.masks import (
    FAIRY,
    NO_CARD,
    NO_ELEMENT,
    SHAPESHIFTER,
    Floats,
    Ints,
    any_card,
    below,
    bit,
    lay,
    playable,
    score,
    settle,
    shuffled,
)

NO_BID = -1


class Position(NamedTuple):
    """What is public of a round. The arrays have an entry for each seat."""

    seat: int
    """The one that decides."""
    leader: int
    trick: Ints
    """The cards on the table."""
    unplayed: int
    """All cards but those played and the turned one."""
    bids: Ints
    taken: Ints
    slips: Ints
    """The percentage of its cards that a seat plays at random."""


@compiled
def _finish(
    at: Position, hands: Ints, needed: Ints, trump: int, first: int, luck: int, chances: Floats
) -> None:
    """Empty `hands`, counting tricks off `needed`. `first` is the next card, or `NO_CARD`."""
    seats, unplayed, seat, on_table = len(hands), at.unplayed, at.leader, len(at.trick)
    while hands[at.seat]:
        led, best, winner, fairy, laid = NO_ELEMENT, NO_CARD, seat, seat, 0
        for place in range(seats):
            # One draw for every card, used or not, gives each choice the same luck.
            luck = shuffled(luck)
            hand = hands[seat]
            legal = playable(hand, led)
            if place < on_table:
                card = at.trick[place]
            elif first != NO_CARD:
                card, first = first, NO_CARD
            elif count(legal) == 1 and lowest(legal) != SHAPESHIFTER:
                card = lowest(legal)
            elif below(100, luck << 16) < at.slips[seat]:
                card = any_card(legal, luck)
            else:
                unseen, after = unplayed & ~hand, seats - 1 - place
                card = policy.choose(
                    hand, legal, unseen, needed[seat], trump, led, best, after, seats, chances, laid
                )
            laid |= bit(card)
            hands[seat], unplayed = hand & ~laid, unplayed & ~laid
            led, best = lay(card, led, best, trump)
            if best == card:
                winner = seat
            if card == FAIRY:
                fairy = seat
            seat = seat + 1 if seat + 1 < seats else 0
        seat, tricks = settle(best, winner, fairy, laid)
        needed[seat] -= tricks
        on_table = 0


@cached
def play_out(
    at: Position,
    deals: Ints,
    choices: Ints,
    luck: int,
    scores: Floats,
    hands: Ints,
    needed: Ints,
    chances: Floats,
) -> None:
    """Fill `scores[choice, deal]`. A choice is a trump, a bid and a card or `NO_CARD`.

    The last three arrays are scratch space: allocating in the kernel would slow its compilation.
    """
    seats = len(hands)
    for deal in range(len(deals)):
        luck = shuffled(luck ^ luck >> 29)
        for choice in range(len(choices)):
            trump, own_bid, card = choices[choice, 0], choices[choice, 1], choices[choice, 2]
            for seat in range(seats):
                hands[seat] = hand = deals[deal, seat]
                bid = own_bid if seat == at.seat else at.bids[seat]
                if bid == NO_BID:
                    bid = policy.bid(hand, at.unplayed & ~hand, trump, seats, chances)
                needed[seat] = bid - at.taken[seat]
            _finish(at, hands, needed, trump, card, luck, chances)
            scores[choice, deal] = score(own_bid, needed[at.seat])
