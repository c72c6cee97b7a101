"""The apprentice: it bids its big cards, grabs tricks until it has enough, and counts nothing."""

from tischle.games.stichle import cards
from tischle.games.stichle.cards import ELEMENT, NUMBER, Element, Face
from tischle.games.stichle.view import Knowledge

WIZARD = 27


def _strength(card: Face, trump: Element | None) -> int:
    if card not in ELEMENT:
        return WIZARD if card in cards.AS_WIZARD else 0
    return NUMBER[card] + (13 if ELEMENT[card] == trump else 0)


def trump(known: Knowledge) -> Element:
    held = [ELEMENT.get(card) for card in known.view.hand]
    return max(cards.ELEMENTS, key=held.count)


def bid(known: Knowledge, allowed: list[int]) -> int:
    """A trick for each Wizard and each trump from 8 up, half for other trumps, 12s and 13s."""
    strengths = [_strength(card, known.view.trump) for card in known.view.hand]
    at_four = sum((s >= 21) + (s >= 12) for s in strengths if s < WIZARD) / 2
    # A fuller table leaves fewer tricks for the same numbers.
    tricks = strengths.count(WIZARD) + at_four * 4 / len(known.view.hand_sizes)
    return min(allowed, key=lambda n: abs(n - tricks))


def play(known: Knowledge, allowed: list[Face]) -> Face:
    view = known.view
    rising = sorted(allowed, key=lambda card: _strength(card, view.trump))
    losing = [card for card in rising if not cards.takes(card, known.trick, view.trump)]
    if view.taken[known.seat] < (view.bids[known.seat] or 0):
        winning = [card for card in rising if card not in losing]
        return winning[-1] if winning else rising[0]
    return losing[-1] if losing else rising[0]
