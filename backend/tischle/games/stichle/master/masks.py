"""The rules on bit masks. A card is its `cards.PLACE`, and a hand has that bit set.

The Shapeshifter has the sign bit. So a card is taken out with `^`, as `mask - 1` could overflow.
"""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from tischle.games.stichle.master.compiler import compiled, count, lowest

Ints: TypeAlias = NDArray[np.int64]
Floats: TypeAlias = NDArray[np.float64]

FIRST_WIZARD, FIRST_JESTER, DRAGON, FAIRY, THIEF, SHAPESHIFTER, CARDS = 52, 56, 60, 61, 62, 63, 64
SHIFTED_LOW = CARDS
"""The Shapeshifter played as a Jester. Under its own number it counts as a Wizard."""
NO_CARD = CARDS + 1
ALL = (1 << DRAGON) - 1
"""Without the special cards."""
WIZARDS, JESTERS = 15 << FIRST_WIZARD, 15 << FIRST_JESTER
AS_WIZARD = WIZARDS | 1 << DRAGON | -1 << SHAPESHIFTER
AS_JESTER = JESTERS | 1 << FAIRY | 1 << THIEF
NO_ELEMENT = 4
OF_ELEMENT = np.array([*(0x1FFF << 13 * element for element in range(4)), 0])
ELEMENT = np.array([min(card // 13, NO_ELEMENT) for card in range(NO_CARD + 1)])
IS_LOW = np.array([card >= CARDS or AS_JESTER >> card & 1 == 1 for card in range(NO_CARD + 1)])


@compiled
def playable(hand: int, led: int) -> int:
    following: int = hand & OF_ELEMENT[led]
    return following | hand & (AS_WIZARD | AS_JESTER) if following else hand


@compiled
def beating(best: int, trump: int) -> int:
    """The cards that would beat the trick's best so far. To this, the Fairy is a Jester."""
    if IS_LOW[best]:
        return -1 if best == NO_CARD else ~AS_JESTER
    if best >= FIRST_WIZARD:
        return 0 if best == DRAGON else 1 << DRAGON
    higher: int = OF_ELEMENT[ELEMENT[best]] & -(2 << best)
    trumps: int = 0 if ELEMENT[best] == trump else OF_ELEMENT[trump]
    return AS_WIZARD | higher | trumps


@compiled
def taking(best: int, trump: int, laid: int) -> int:
    """The cards that would be taking the trick, with those of `laid` on the table."""
    if laid >> THIEF & 1:
        return 0
    if best == DRAGON:
        return 1 << FAIRY
    return beating(best, trump) & ~(1 << THIEF | (laid >> FAIRY & 1) << DRAGON)


@compiled
def bit(card: int) -> int:
    return 1 << min(card, SHAPESHIFTER)


@compiled
def lay(card: int, led: int, best: int, trump: int) -> tuple[int, int]:
    """The element to follow and the trick's best card, once this card is on the table."""
    if IS_LOW[best]:
        led = ELEMENT[card]
    if card == SHIFTED_LOW:
        return led, card if best == NO_CARD else best
    return led, card if beating(best, trump) >> card & 1 else best


@compiled
def settle(best: int, winner: int, fairy: int, laid: int) -> tuple[int, int]:
    """Who leads next, and the tricks that they get. `winner` laid `best`, `fairy` the Fairy."""
    return fairy if best == DRAGON and laid >> FAIRY & 1 else winner, 1 - (laid >> THIEF & 1)


@compiled
def score(bid: int, needed: int) -> int:
    return 20 + 10 * bid if needed == 0 else -10 * abs(needed)


@compiled
def shuffled(luck: int) -> int:
    """The next state of Knuth's 64-bit congruential generator. Only its high bits are any good."""
    return luck * 6364136223846793005 + 1442695040888963407


@compiled
def below(limit: int, luck: int) -> int:
    """A number from 0 to `limit` - 1, from the top 16 bits."""
    return (luck >> 48 & 0xFFFF) * limit >> 16


@compiled
def any_card(mask: int, luck: int) -> int:
    for _ in range(below(count(mask), luck)):
        mask ^= 1 << lowest(mask)
    card = lowest(mask)
    return card + below(2, luck << 24) if card == SHAPESHIFTER else card
