"""Bots in the forehead round. They see the whole trick but for their own card."""

from collections.abc import Mapping

from tischle.games.stichle import cards, rules
from tischle.games.stichle.cards import Card, Element
from tischle.games.stichle.view import Knowledge
from tischle.games.stichle.wire import Bid, ChooseTrump, StichleMove

MIDDLING = [f"{element}-7" for element in cards.ELEMENTS]


def order_of_play(known: Knowledge) -> list[int]:
    seats = len(known.view.hand_sizes)
    return [(known.view.dealer + 1 + n) % seats for n in range(seats)]


def trick_with(known: Knowledge, own: Card) -> list[Card]:
    seen = known.view.foreheads or []
    return [seen[seat] or own for seat in order_of_play(known)]


def unseen(known: Knowledge) -> list[Card]:
    seen = {known.view.turned, *(known.view.foreheads or [])}
    return [card for card in cards.deck_with(known.specials) if card not in seen]


def chance(known: Knowledge, trump: Element | None, likely: Mapping[Card, float]) -> float:
    """Of taking the trick. `likely` weighs the cards that the seat may hold."""
    place = order_of_play(known).index(known.seat)
    taking = (own for own in likely if cards.resolve(trick_with(known, own), trump).taker == place)
    return sum(likely[own] for own in taking) / sum(likely.values())


def _points(bid: int, takes: float) -> float:
    return takes * rules.score(bid, 1) + (1 - takes) * rules.score(bid, 0)


def best_move(known: Knowledge, likely: Mapping[Card, float]) -> StichleMove:
    if known.view.step == "trump":
        chances = {element: chance(known, element, likely) for element in cards.ELEMENTS}
        surest = max(chances, key=lambda it: max(_points(bid, chances[it]) for bid in (0, 1)))
        return ChooseTrump(element=surest)
    takes = chance(known, known.view.trump, likely)
    return Bid(tricks=max((0, 1), key=lambda bid: _points(bid, takes)))


def guess(known: Knowledge) -> StichleMove:
    """The apprentice imagines a middling card of each element."""
    return best_move(known, dict.fromkeys(MIDDLING, 1.0))


def reckon(known: Knowledge) -> StichleMove:
    """The journeyman counts every card that it cannot see."""
    return best_move(known, dict.fromkeys(unseen(known), 1.0))
