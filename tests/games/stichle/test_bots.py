from random import Random

import pytest

from tests.games.stichle import oracle
from tests.games.stichle.positions import GAME, RULES, SEATS, lay, position, random_positions
from tischle.games.stichle.counting import Count

RANKS = ["apprentice", "journeyman", "master"]


def choice(match, rank="journeyman"):
    return GAME.bots.decide(RULES.knowledge(match, RULES.awaited(match)[0]), rank, Random(1))


def other_hands(hand, seats, turned, rng):
    rest = [card for card in oracle.DECK if card not in [*hand.split(), turned]]
    rng.shuffle(rest)
    return [" ".join(rest.pop() for _ in hand.split()) for _ in range(seats - 1)]


@pytest.mark.parametrize("rank", RANKS)
@pytest.mark.parametrize("seats", SEATS)
def test_forbidden_to_bid_one_with_a_wizard_and_a_good_trump_a_bot_bids_two(seats, rank):
    hand = "wizard-1 fire-10 water-2"
    hands = [*other_hands(hand, seats, "fire-3", Random(1)), hand]
    match = position(*hands, turned="fire-3", bidding="uneven", bids=[1, 1] + [0] * (seats - 3))
    assert choice(match, rank).tricks == 2


@pytest.mark.parametrize("rank", RANKS)
@pytest.mark.parametrize("seats", SEATS)
def test_needing_every_trick_a_bot_never_leads_its_low_trump(seats, rank):
    hand = "fire-13 fire-12 fire-4"
    hands = [hand, *other_hands(hand, seats, "fire-3", Random(1))]
    match = position(*hands, turned="fire-3", bids=[3] + [0] * (seats - 1))
    assert choice(match, rank).card in ("fire-13", "fire-12")


@pytest.mark.parametrize("rank", RANKS)
@pytest.mark.parametrize(
    ("hand", "tricks"), [("wizard-1 wizard-2 fire-13", 3), ("jester-1 air-1 water-2", 0)]
)
def test_a_bot_bids_from_its_hand(hand, tricks, rank):
    hands = [hand, *other_hands(hand, 3, "fire-3", Random(1))]
    assert choice(position(*hands, turned="fire-3"), rank).tricks == tricks


@pytest.mark.parametrize("rank", RANKS)
def test_a_bot_makes_its_strong_element_trump(rank):
    hand = "earth-13 earth-9 earth-6 air-2"
    match = position(*other_hands(hand, 4, "wizard-1", Random(1)), hand, turned="wizard-1")
    assert choice(match, rank).element == "earth"


@pytest.mark.parametrize("rank", RANKS)
@pytest.mark.parametrize(("bid", "card"), [(0, "air-9"), (1, "air-12")])
def test_a_bot_ducks_as_high_as_it_can_or_takes_the_trick_that_it_needs(bid, card, rank):
    hands = ("air-10 fire-1 fire-2", "air-3 fire-3 fire-4", "air-2 air-9 air-12")
    match = lay(position(*hands, turned="water-1", bids=[0, 0, bid]), "air-10 air-3")
    assert choice(match, rank).card == card


def test_a_single_plain_13_is_worth_a_bid_only_on_lead():
    assert choice(position("air-13", "air-1", "air-2", turned="fire-3")).tricks == 1
    assert choice(position("air-1", "air-13", "air-2", turned="fire-3", bids=[1])).tricks == 0


def test_counting_remembers_what_fell_and_who_could_not_follow():
    hands = ("air-13 air-10 fire-1", "air-12 fire-3 fire-4", "earth-1 earth-2 wizard-1")
    match = lay(position(*hands, turned="air-11", bids=[2, 0, 0]), "air-13 air-12 earth-1")
    count = Count(RULES.knowledge(match, 0), "air")
    assert (count.higher("air-10"), count.higher("fire-1")) == (0, 12)
    assert (count.voids, count.wizards, count.total) == ({(2, "air")}, 4, 54)


@pytest.mark.parametrize("seats", SEATS)
def test_a_bot_can_take_over_whatever_a_person_has_done(seats):
    for number, match in enumerate(random_positions(Random(seats), seats, bidding="uneven")):
        for rank in RANKS if number % 7 == 0 else RANKS[:2]:
            assert RULES.check(match, RULES.awaited(match)[0], choice(match, rank)) is None
