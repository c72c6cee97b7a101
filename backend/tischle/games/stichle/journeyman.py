"""The journeyman: it rates each card's chance of a trick, and steers their sum towards its bid."""

from math import erf, sqrt
from typing import NamedTuple

from tischle.games.stichle import cards, rules
from tischle.games.stichle.cards import ELEMENT, NUMBER, Card, Element, Face
from tischle.games.stichle.counting import Count
from tischle.games.stichle.view import Knowledge

# Fitted against naive, apprentice and journeyman tables, on other deals than the ladder uses.
WIZARD = 0.92  # A Wizard's chance: another may be there first.
DRAGON = 0.98
HELD_LATER = 0.29  # The share of their cards that the others still hold when a card is played.
LED_LATER = 0.95  # The chance that a plain card of a long hand meets its own element.
PLAIN_POWER = 1.89  # Above 1, middling cards are rated lower than bare odds would have it.
TRUMP_POWER = 1.22
RUFFING = 0.92  # The share of trumps that are played on another element.
SPREAD = 2.25  # Widens the bell curve: the chances are guesses, and not independent.
LEAST_SPREAD = 0.083
BID_FACTOR = 1.01
BID_PER_CARD = 0.012  # A long hand can be steered upwards, and a higher bid pays more.
RIVALS = 0.27  # Tricks lost for each that earlier bids claim beyond their share.
JESTER_POINTS = 1.76  # What it is worth to keep a sure way out of a trick,
WIZARD_POINTS = 4.66  # to keep a sure way into one,
SHAPESHIFTER_POINTS = 3.0  # to keep either, beyond the choice that `Outlook` reckons with,
VOID_POINTS = 2.58  # and to play an element's last card.


class Chance(NamedTuple):
    """A card's chance of taking a trick later on."""

    overall: float
    on_lead: float
    either: bool = False
    """It is the Shapeshifter, whose player decides."""


def _chance(card: Card, count: Count, held: int, seats: int) -> Chance:
    if card == cards.SHAPESHIFTER:
        return Chance(0.0, 0.0, either=True)
    if card in cards.AS_WIZARD:
        return Chance(DRAGON if card == cards.DRAGON else WIZARD, 1.0)
    if card not in ELEMENT:
        return Chance(0.0, 0.0)
    element = ELEMENT[card]
    later = 1 + round((held - 1) * HELD_LATER)
    on_lead = (1 - count.risk(card, element, later)) ** (seats - 1)
    if element == count.trump:
        ruffing = (1 - (count.higher(card) + count.wizards) / count.total) ** (seats - 1)
        return Chance((on_lead + RUFFING * (ruffing - on_lead)) ** TRUMP_POWER, on_lead)
    by_luck = 0.25 + 0.75 / seats
    meets = LED_LATER + (by_luck - LED_LATER) / held
    return Chance(meets * on_lead**PLAIN_POWER, on_lead)


class Outlook(NamedTuple):
    """The tricks that some cards will take."""

    held: int
    mean: float
    variance: float
    lead_gain: float
    """Summed over the cards: how much likelier each wins if it is led."""
    either: bool = False

    @classmethod
    def of(cls, chances: list[Chance]) -> "Outlook":
        return cls(
            len(chances),
            sum(c.overall for c in chances),
            sum(c.overall * (1 - c.overall) for c in chances),
            sum(c.on_lead - c.overall for c in chances),
            any(c.either for c in chances),
        )

    def without(self, chance: Chance) -> "Outlook":
        return Outlook(
            self.held - 1,
            self.mean - chance.overall,
            self.variance - chance.overall * (1 - chance.overall),
            self.lead_gain - chance.on_lead + chance.overall,
            self.either and not chance.either,
        )

    def points(self, bid: int, needed: int, leads: bool, seats: int) -> float:
        """The round's expected score, from a bell curve over the tricks to come."""
        if not self.held:
            return rules.score(bid, bid - needed)
        if self.either:
            as_jester = self._replace(either=False)
            as_wizard = as_jester._replace(
                mean=self.mean + WIZARD, variance=self.variance + WIZARD * (1 - WIZARD)
            )
            return max(it.points(bid, needed, leads, seats) for it in (as_jester, as_wizard))
        # The next lead means everything to a last card, and little to a long hand.
        gain = self.lead_gain / self.held**2
        short = needed - self.mean - (gain if leads else -gain / (seats - 1))
        variance = SPREAD * self.variance + LEAST_SPREAD
        met = 0.0
        if 0 <= needed <= self.held:
            width = sqrt(2 * variance)
            upper = 1.0 if needed == self.held else erf((short + 0.5) / width)
            lower = -1.0 if needed == 0 else erf((short - 0.5) / width)
            met = (upper - lower) / 2
        return met * rules.score(bid, bid) - 10 * sqrt(short * short + variance / 2)


def _outlook(known: Knowledge, trump: Element | None) -> Outlook:
    hand, count, seats = known.view.hand, Count(known, trump), len(known.view.hand_sizes)
    return Outlook.of([_chance(card, count, len(hand), seats) for card in hand])


def trump(known: Knowledge) -> Element:
    return max(cards.ELEMENTS, key=lambda element: _outlook(known, element).mean)


def bid_worths(known: Knowledge, allowed: list[int], trump: Element | None) -> dict[int, float]:
    """The points to expect from each bid."""
    view = known.view
    seats = len(view.hand_sizes)
    leads = known.seat == (view.dealer + 1) % seats
    outlook = _outlook(known, trump)
    claimed = sum(made - view.cards / seats for made in view.bids if made is not None)
    mean = outlook.mean * BID_FACTOR + BID_PER_CARD * view.cards
    outlook = outlook._replace(mean=mean - RIVALS * claimed * min(mean, 1))
    return {tricks: outlook.points(tricks, tricks, leads, seats) for tricks in allowed}


def bid(known: Knowledge, allowed: list[int]) -> int:
    return max(allowed, key=bid_worths(known, allowed, known.view.trump).__getitem__)


def _takes_trick(card: Face, known: Knowledge, count: Count) -> float:
    """The chance that this card, played now, takes the trick."""
    view = known.view
    if not cards.takes(card, known.trick, view.trump):
        return 0.0
    seats = len(view.hand_sizes)
    to_come = seats - len(view.trick) - 1
    if card not in ELEMENT:
        spoilers = {cards.THIEF, cards.FAIRY if card == cards.DRAGON else cards.DRAGON} & count.free
        has_won = card in cards.AS_WIZARD or (card == cards.FAIRY and cards.DRAGON in known.trick)
        return has_won * (1 - len(spoilers) / count.total) ** to_come if to_come else 1.0
    led, chance = view.led or ELEMENT[card], 1.0
    for after in range(1, to_come + 1):
        seat = (known.seat + after) % seats
        chance *= 1 - count.risk(card, led, len(view.hand), (seat, led) in count.voids)
    return chance


def _keeps_choices(card: Card, hand: list[Card]) -> float:
    """What playing this card does to the freedom of later tricks, in points."""
    if card in ELEMENT:
        return VOID_POINTS / sum(ELEMENT.get(held) == ELEMENT[card] for held in hand)
    if card == cards.SHAPESHIFTER:
        return -SHAPESHIFTER_POINTS
    return -WIZARD_POINTS if card in cards.AS_WIZARD else -JESTER_POINTS


def card_worths(known: Knowledge, allowed: list[Face]) -> dict[Face, float]:
    """The points to expect from the round after each card."""
    view = known.view
    count, seats = Count(known, view.trump), len(view.hand_sizes)
    called = view.bids[known.seat] or 0
    needed = called - view.taken[known.seat]
    chances = {card: _chance(card, count, len(view.hand) - 1, seats) for card in view.hand}
    outlook = Outlook.of(list(chances.values()))

    def worth(face: Face) -> float:
        card = cards.card_of(face)
        rest, takes = outlook.without(chances[card]), _takes_trick(face, known, count)
        points = _keeps_choices(card, view.hand)
        if takes > 0:
            points += takes * rest.points(called, needed - 1, True, seats)
        if takes < 1:
            points += (1 - takes) * rest.points(called, needed, False, seats)
        return points

    return {card: worth(card) for card in allowed}


def leads_for_every_trick(known: Knowledge) -> bool:
    view = known.view
    needed = (view.bids[known.seat] or 0) - view.taken[known.seat]
    return needed >= len(view.hand) and not view.trick


def play(known: Knowledge, allowed: list[Face]) -> Face:
    if leads_for_every_trick(known):
        # From the top: that draws the cards which could beat the low ones.
        count = Count(known, known.view.trump)
        return max(allowed, key=lambda c: (_takes_trick(c, known, count), NUMBER.get(c, 0)))
    return max(allowed, key=card_worths(known, allowed).__getitem__)
