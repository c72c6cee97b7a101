"""How a careful seat plays in a play-out: the journeyman's idea, cut down to run in the kernel.

It sees its own hand and the cards played, never the other hands of the deal.
"""

from math import comb

import numpy as np

from tischle.games.stichle.master.compiler import compiled, count, lowest
from tischle.games.stichle.master.masks import (
    AS_JESTER,
    AS_WIZARD,
    CARDS,
    DRAGON,
    ELEMENT,
    FIRST_WIZARD,
    IS_LOW,
    NO_ELEMENT,
    OF_ELEMENT,
    SHAPESHIFTER,
    SHIFTED_LOW,
    Floats,
    taking,
)

# Fitted by playing this policy against itself and against random cards, at 3 to 6 seats.
WIZARD = 0.911  # A Wizard's chance of a trick.
HIGHER = 1.011  # How readily a higher card of the element is played,
WIZARD_RISK = 0.647  # a Wizard,
RUFF_RISK = 0.885  # and a trump by a seat that cannot follow.
OVERRUFF = 0.658  # The same for a higher trump on a trick that is ruffed already.
LED_LATER = 1.028  # Scales a plain card in a long hand, where it will meet its own element.
PLAIN_BEND = 1.128  # Rates middling cards lower than bare odds would have it.
TRUMP_BEND = -0.857  # Below 0, so middling trumps are rated higher.
TRUMP_RISK = 1.685  # How readily a higher trump or a Wizard meets a trump.
SPREAD = 0.862  # How much uncertain cards lower the chance of meeting the bid,
OFF_COURSE = 0.746  # and how much a hand that promises too many tricks or too few.
MISS = 0.012  # The cost of a trick too many or too few. A bid met is worth 1.
LEAD = 0.101  # The tricks that the next lead adds to a last card.
KEEP_JESTER = 0.072  # What it is worth to keep one.
KEEP_WIZARD = 0.099
VOID = 0.051  # For playing an element's last card.
TAKE = 0.042  # For a trick in hand while more are needed.
KEEP_TRUMP = 0.07
DUCK = 0.06  # For staying out of a trick once the bid is reached.
BID_FACTOR = 1.168  # From the sum of the chances to a bid.
BID_OFFSET = 0.363
# Set by hand.
DRAGONS = 0.97  # The Dragon's chance of a trick.
EITHER = 0.5  # The Shapeshifter's, and by how much it can steer a hand either way.
KEEP_SHAPESHIFTER = 0.06

LATER = 0.29  # The share of their cards that the others still hold when a card is played.
LACKS = np.array(
    [
        [
            [comb(max(unseen - of, 0), held) / max(comb(unseen, held), 1) for of in range(14)]
            for held in range(22)
        ]
        for unseen in range(CARDS + 1)
    ],
    dtype=np.float32,
)
"""By unseen cards, hand size and unseen cards of an element: the chance that a hand has none."""


@compiled
def _risk(element: int, unseen: int, held: int, trump: int) -> tuple[float, float]:
    """The chance that one seat beats a led card: for the highest, and for each card above it."""
    total, alike = count(unseen), count(unseen & OF_ELEMENT[element])
    lacks = LACKS[total, held, alike]
    ruffs = 0 if element == trump else count(unseen & OF_ELEMENT[trump])
    top = WIZARD_RISK * count(unseen & AS_WIZARD) / total
    top += RUFF_RISK * lacks * ruffs / max(total - alike, 1)
    return top, HIGHER * (1 - lacks) / max(alike, 1)


@compiled
def _survives(risk: float, seats: int) -> float:
    once = max(1 - risk, 0.0)
    twice = once * once
    chance = once if seats & 1 else 1.0
    return chance * (twice if seats & 2 else 1.0) * (twice * twice if seats & 4 else 1.0)


@compiled
def rate(
    hand: int, unseen: int, held: int, trump: int, seats: int, chances: Floats
) -> tuple[float, float]:
    """Write each card's chance of a later trick to `chances`; return their sum and its variance."""
    mean = variance = 0.0
    later = 1 + int((held - 1) * LATER + 0.5)
    meets = LED_LATER + (0.25 + 0.75 / seats - LED_LATER) / held
    for element in range(4):
        own, others = hand & OF_ELEMENT[element], unseen & OF_ELEMENT[element]
        if not own:
            continue
        if element == trump:
            each = TRUMP_RISK / count(unseen)
            top, scale, bend = each * count(unseen & AS_WIZARD), 1.0, TRUMP_BEND
        else:
            top, each = _risk(element, unseen, later, trump)
            scale, bend = meets, PLAIN_BEND
        while own:
            card = lowest(own)
            own &= own - 1
            odds = _survives(top + each * count(others >> card >> 1), seats - 1)
            chances[card] = chance = scale * odds * (1 - bend + bend * odds)
            mean += chance
            variance += chance * (1 - chance)
    own = hand & (AS_WIZARD | AS_JESTER)
    while own:
        card = lowest(own)
        own ^= 1 << card
        if card == SHAPESHIFTER:
            chances[card] = EITHER
            mean += EITHER
        else:
            chances[card] = chance = 0.0 if IS_LOW[card] else DRAGONS if card == DRAGON else WIZARD
            mean += chance
            variance += chance * (1 - chance)
    return mean, variance


@compiled
def bid(hand: int, unseen: int, trump: int, seats: int, chances: Floats) -> int:
    mean, _ = rate(hand, unseen, count(hand), trump, seats, chances)
    return min(int(BID_FACTOR * mean + BID_OFFSET), count(hand))


@compiled
def _worth(needed: int, mean: float, variance: float, leeway: float) -> float:
    short = max(abs(needed - mean) - leeway, 0.0)
    met = 1 / (1 + SPREAD * variance + OFF_COURSE * short * short) if needed >= 0 else 0.0
    return met - MISS * short


@compiled
def choose(
    hand: int,
    legal: int,
    unseen: int,
    needed: int,
    trump: int,
    led: int,
    best: int,
    after: int,
    seats: int,
    chances: Floats,
    laid: int = 0,
) -> int:
    """The card to play, with `laid` on the table and `after` seats still to come."""
    held, winners = count(hand), taking(best, trump, laid)
    if held == 1:  # Of all last cards, only this one leaves a choice.
        return SHAPESHIFTER if needed > 0 else SHIFTED_LOW
    mean, variance = rate(hand, unseen, held - 1, trump, seats, chances)
    lead, leeway = LEAD / (held - 1), EITHER * (hand >> SHAPESHIFTER & 1)
    eager = TAKE if needed > 0 else -DUCK
    choice, most = 0, -1e9
    reckoned, top, each = NO_ELEMENT, 0.0, 0.0
    while legal:
        card = lowest(legal)
        legal ^= 1 << card
        element, takes = ELEMENT[card], float(winners >> card & 1)
        if card == SHAPESHIFTER:
            low = _worth(needed, mean - EITHER, variance, 0.0)
            high = _worth(needed - 1, mean - EITHER + lead, variance, 0.0) + eager
            if max(low, high if takes else low) - KEEP_SHAPESHIFTER > most:
                choice = SHAPESHIFTER if takes and high > low else SHIFTED_LOW
            break
        if IS_LOW[card]:
            worth, takes = -KEEP_JESTER, takes if best == DRAGON else 0.0
        elif card >= FIRST_WIZARD:
            worth = -KEEP_WIZARD
        else:
            worth = VOID / count(hand & OF_ELEMENT[element])
            worth -= KEEP_TRUMP if element == trump else 0.0
            if takes and after:
                if element != reckoned:
                    reckoned = element
                    top, each = _risk(element, unseen, held, trump)
                    if led != NO_ELEMENT and led != element:  # A ruff: most must follow instead.
                        each = OVERRUFF / count(unseen)
                takes = _survives(top + each * count((unseen & OF_ELEMENT[element]) >> card), after)
        chance = chances[card]
        rest, spread = mean - chance, max(variance - chance * (1 - chance), 0.0)
        worth += takes * (_worth(needed - 1, rest + lead, spread, leeway) + eager)
        worth += (1 - takes) * _worth(needed, rest, spread, leeway)
        if worth > most:
            choice, most = card, worth
    return choice
