"""The sixty cards, which of them may be played, and which takes a trick."""

from collections.abc import Sequence
from typing import Literal, TypeAlias, get_args

Element: TypeAlias = Literal["fire", "water", "earth", "air"]
Card: TypeAlias = str
Deck: TypeAlias = Sequence[Card]

ELEMENTS: tuple[Element, ...] = get_args(Element)
ELEMENT: dict[Card, Element] = {f"{e}-{n}": e for e in ELEMENTS for n in range(1, 14)}
WIZARDS = tuple(f"wizard-{n}" for n in range(1, 5))
JESTERS = tuple(f"jester-{n}" for n in range(1, 5))
DECK: tuple[Card, ...] = (*ELEMENT, *WIZARDS, *JESTERS)
NUMBER = {card: int(card.partition("-")[2]) for card in ELEMENT}
_PLACE = {card: place for place, card in enumerate(DECK)}


def in_order(cards: Sequence[Card]) -> list[Card]:
    return sorted(cards, key=_PLACE.__getitem__)


def led(trick: Sequence[Card]) -> Element | None:
    """The element to follow. The first card that is no Jester decides."""
    return next((ELEMENT.get(card) for card in trick if card not in JESTERS), None)


def playable(hand: Sequence[Card], trick: Sequence[Card]) -> list[Card]:
    element = led(trick)
    if element is None or all(ELEMENT.get(card) != element for card in hand):
        return list(hand)
    return [card for card in hand if ELEMENT.get(card, element) == element]


def winner(trick: Sequence[Card], trump: Element | None) -> int:
    """The place in the trick of the card that takes it."""
    element = led(trick)

    def strength(place: int) -> int:
        card = trick[place]
        if card not in ELEMENT:
            return 100 if card in WIZARDS else -1
        if ELEMENT[card] == trump:
            return 50 + NUMBER[card]
        return NUMBER[card] if ELEMENT[card] == element else 0

    # Of equals `max` keeps the first, which is right for both Wizards and Jesters.
    return max(range(len(trick)), key=strength)
