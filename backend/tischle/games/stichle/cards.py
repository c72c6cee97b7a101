"""The cards, which of them may be played, and what becomes of a trick."""

from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple, TypeAlias, get_args

Element: TypeAlias = Literal["fire", "water", "earth", "air"]
Special: TypeAlias = Literal["dragon", "fairy", "thief", "shapeshifter"]
Guise: TypeAlias = Literal["wizard", "jester"]
Card: TypeAlias = str
Face: TypeAlias = str
"""A card as it counts in a trick: its own name, or one of the Shapeshifter's `GUISES`."""
Deck: TypeAlias = Sequence[Card]

ELEMENTS: tuple[Element, ...] = get_args(Element)
ELEMENT: dict[Card, Element] = {f"{e}-{n}": e for e in ELEMENTS for n in range(1, 14)}
WIZARDS = tuple(f"wizard-{n}" for n in range(1, 5))
JESTERS = tuple(f"jester-{n}" for n in range(1, 5))
DECK: tuple[Card, ...] = (*ELEMENT, *WIZARDS, *JESTERS)
"""Without the special cards."""
NUMBER = {card: int(card.partition("-")[2]) for card in ELEMENT}

SPECIALS: tuple[Special, ...] = get_args(Special)
DRAGON, FAIRY, THIEF, SHAPESHIFTER = SPECIALS
GUISES: dict[Guise, Face] = {guise: f"{SHAPESHIFTER}:{guise}" for guise in get_args(Guise)}
AS_WIZARD = frozenset({*WIZARDS, DRAGON, SHAPESHIFTER, GUISES["wizard"]})
"""Also those that, turned up, let the dealer choose."""
AS_JESTER = frozenset({*JESTERS, FAIRY, THIEF, GUISES["jester"]})
BACK = "back"
"""What a seat sees, and plays, of its own card in the forehead round."""

PLACE = {card: place for place, card in enumerate((*DECK, *SPECIALS))}


def deck_with(specials: Collection[Special]) -> tuple[Card, ...]:
    return (*DECK, *(card for card in SPECIALS if card in specials))


def in_order(cards: Sequence[Card]) -> list[Card]:
    return sorted(cards, key=PLACE.__getitem__)


def face(card: Card, guise: Guise | None) -> Face:
    return GUISES[guise] if guise else card


def card_of(shown: Face) -> Card:
    return shown.partition(":")[0]


def led(trick: Sequence[Face]) -> Element | None:
    """The element to follow. The first card that does not count as a Jester decides."""
    return next((ELEMENT.get(card) for card in trick if card not in AS_JESTER), None)


def playable(hand: Sequence[Card], trick: Sequence[Face]) -> list[Card]:
    element = led(trick)
    if element is None or all(ELEMENT.get(card) != element for card in hand):
        return list(hand)
    return [card for card in hand if ELEMENT.get(card, element) == element]


class Verdict(NamedTuple):
    """Places in a trick."""

    taker: int | None
    """None if the trick counts for nobody."""
    leader: int
    """Who leads the next."""


def resolve(trick: Sequence[Face], trump: Element | None) -> Verdict:
    """What becomes of a trick if no further card is played. Every card's power is here."""
    element = led(trick)

    def strength(place: int) -> int:
        card = trick[place]
        if card in ELEMENT:
            if ELEMENT[card] == trump:
                return 50 + NUMBER[card]
            return NUMBER[card] if ELEMENT[card] == element else 0
        if card == FAIRY and DRAGON in trick:
            return 300
        if card == DRAGON:
            return 200
        return 100 if card in AS_WIZARD else -1

    # Of equals `max` keeps the first, which is right for both Wizards and Jesters.
    best = max(range(len(trick)), key=strength)
    return Verdict(None if THIEF in trick else best, best)


def winner(trick: Sequence[Face], trump: Element | None) -> int:
    """The place in the trick of its best card."""
    return resolve(trick, trump).leader


def takes(card: Face, trick: Sequence[Face], trump: Element | None) -> bool:
    """Whether this card, played to the trick, would be taking it so far."""
    return resolve([*trick, card], trump).taker == len(trick)
