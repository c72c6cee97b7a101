"""The rules on bit masks. A card is its place in `cards.DECK`, and a hand has that bit set."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from tischle.games.stichle.master.compiler import compiled, count, lowest

Ints: TypeAlias = NDArray[np.int64]
Floats: TypeAlias = NDArray[np.float64]

FIRST_WIZARD, FIRST_JESTER, CARDS = 52, 56, 60
ALL = (1 << CARDS) - 1
WIZARDS, JESTERS = 15 << FIRST_WIZARD, 15 << FIRST_JESTER
NO_CARD = CARDS
NO_ELEMENT = 4
OF_ELEMENT = np.array([*(0x1FFF << 13 * element for element in range(4)), 0])
ELEMENT = np.array([min(card // 13, NO_ELEMENT) for card in range(CARDS + 1)])


@compiled
def playable(hand: int, led: int) -> int:
    following: int = hand & OF_ELEMENT[led]
    return following | hand & (WIZARDS | JESTERS) if following else hand


@compiled
def beating(best: int, trump: int) -> int:
    """The cards that would take the trick from its best card so far."""
    if best >= FIRST_JESTER:
        return ALL if best == NO_CARD else ALL & ~JESTERS
    if best >= FIRST_WIZARD:
        return 0
    higher: int = OF_ELEMENT[ELEMENT[best]] & -(2 << best)
    trumps: int = 0 if ELEMENT[best] == trump else OF_ELEMENT[trump]
    return WIZARDS | higher | trumps


@compiled
def lay(card: int, led: int, best: int, trump: int) -> tuple[int, int]:
    """The element to follow and the trick's best card, once this card is on the table."""
    if best >= FIRST_JESTER:
        led = ELEMENT[card]
    return led, card if beating(best, trump) >> card & 1 else best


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
        mask &= mask - 1
    return lowest(mask)
