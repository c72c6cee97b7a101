"""Counting cards: what a seat has not seen, and how likely one of those is to beat its own."""

from bisect import bisect
from math import comb

from tischle.games.stichle import cards
from tischle.games.stichle.cards import ELEMENT, NUMBER, Card, Element
from tischle.games.stichle.view import Knowledge

_OF_ELEMENT = {e: [card for card in ELEMENT if ELEMENT[card] == e] for e in cards.ELEMENTS}


class Count:
    """The cards that a seat has not seen this round: in other hands, or never dealt."""

    def __init__(self, known: Knowledge, trump: Element | None) -> None:
        view = known.view
        seen = {view.turned, *view.hand}
        self.voids: set[tuple[int, Element]] = set()
        """Who has failed to follow which element."""
        for trick in (*(taken.cards for taken in known.tricks), view.trick):
            seen.update(laid.card for laid in trick)
            if led := cards.led([laid.face for laid in trick]):
                self.voids.update((t.seat, led) for t in trick if ELEMENT.get(t.card, led) != led)
        self.trump = trump
        self.numbers = {
            element: [NUMBER[card] for card in all_of_it if card not in seen]
            for element, all_of_it in _OF_ELEMENT.items()
        }
        self.free = {*cards.WIZARDS, *cards.JESTERS, *known.specials} - seen
        """Those without an element."""
        self.wizards = len(self.free & cards.AS_WIZARD)
        self.jesters = len(self.free) - self.wizards
        self.total = sum(map(len, self.numbers.values())) + self.wizards + self.jesters

    def higher(self, card: Card) -> int:
        """How many unseen cards of this number card's element are higher."""
        numbers = self.numbers[ELEMENT[card]]
        return len(numbers) - bisect(numbers, NUMBER[card])

    def risk(self, card: Card, led: Element, held: int, void: bool = False) -> float:
        """The chance that a seat with `held` cards beats this number card, which is the best yet.

        The seat is taken to play any of its legal cards alike.
        """
        higher, trump = self.higher(card), self.trump
        of_led = len(self.numbers[led])
        others = max(self.total - of_led, 1)
        ruffs = 0
        if trump is not None and led != trump:
            ruffs = higher if ELEMENT[card] == trump else len(self.numbers[trump])
        if_void = (self.wizards + ruffs) / others
        if void or not of_led:
            return if_void
        lacks = comb(self.total - of_led, held) / comb(self.total, held)
        followers = held * of_led / self.total / (1 - lacks)
        each_other = (held - followers) / others
        beating = followers * higher / of_led if ELEMENT[card] == led else 0.0
        legal = followers + each_other * (self.wizards + self.jesters)
        return lacks * if_void + (1 - lacks) * (beating + each_other * self.wizards) / legal
