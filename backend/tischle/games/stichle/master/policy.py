"""How a careful seat plays in a play-out: the journeyman's idea, cut down to run in the kernel.

It sees its own hand and the cards played, never the other hands of the deal.
"""

from math import comb

import numpy as np

from tischle.games.stichle.master.compiler import compiled, count, lowest
from tischle.games.stichle.master.masks import (
    CARDS,
    ELEMENT,
    FIRST_JESTER,
    FIRST_WIZARD,
    JESTERS,
    NO_ELEMENT,
    OF_ELEMENT,
    WIZARDS,
    Floats,
    beating,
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

LATER = 0.29  # The share of their cards that the others still hold when a card is played.
LACKS = np.array(
    [
        [
            [comb(max(unseen - of, 0), held) / max(comb(unseen, held), 1) for of in range(14)]
            for held in range(21)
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
    top = WIZARD_RISK * count(unseen & WIZARDS) / total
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
            top, scale, bend = each * count(unseen & WIZARDS), 1.0, TRUMP_BEND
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
    own = hand & (WIZARDS | JESTERS)
    while own:
        card = lowest(own)
        own &= own - 1
        chances[card] = chance = WIZARD if card < FIRST_JESTER else 0.0
        mean += chance
        variance += chance * (1 - chance)
    return mean, variance


@compiled
def bid(hand: int, unseen: int, trump: int, seats: int, chances: Floats) -> int:
    mean, _ = rate(hand, unseen, count(hand), trump, seats, chances)
    return min(int(BID_FACTOR * mean + BID_OFFSET), count(hand))


@compiled
def _worth(needed: int, mean: float, variance: float) -> float:
    short = needed - mean
    met = 1 / (1 + SPREAD * variance + OFF_COURSE * short * short) if needed >= 0 else 0.0
    return met - MISS * abs(short)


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
) -> int:
    """The card to play, with `after` seats still to come in this trick."""
    held = count(hand)
    mean, variance = rate(hand, unseen, held - 1, trump, seats, chances)
    winners, lead = beating(best, trump), LEAD / (held - 1)
    eager = TAKE if needed > 0 else -DUCK
    choice, most = 0, -1e9
    reckoned, top, each = NO_ELEMENT, 0.0, 0.0
    while legal:
        card = lowest(legal)
        legal &= legal - 1
        element, takes = ELEMENT[card], float(winners >> card & 1)
        if card >= FIRST_JESTER:
            worth, takes = -KEEP_JESTER, 0.0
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
        worth += takes * (_worth(needed - 1, rest + lead, spread) + eager)
        worth += (1 - takes) * _worth(needed, rest, spread)
        if worth > most:
            choice, most = card, worth
    return choice
