from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from tests.games.stichle import oracle
from tests.games.stichle.positions import (
    GAME,
    RULES,
    lay,
    legal,
    make,
    position,
    random_positions,
    view_of,
)
from tischle.games.stichle import cards
from tischle.games.stichle.wire import Bid, ChooseTrump, Play

THREE_EACH = ("fire-1 fire-2 fire-3", "water-1 water-2 water-3", "air-1 air-2 air-3")
FOUR_HANDS = (*THREE_EACH, "earth-1 earth-2 earth-3")
# Wizards and Jesters make the corners, so they come up more often than in a deck.
CARD = st.sampled_from(oracle.DECK) | st.sampled_from(oracle.DECK[-8:])


def test_the_deck_is_the_sixty_cards_and_each_is_a_well_formed_move():
    assert sorted(cards.DECK) == sorted(oracle.DECK)
    assert [Play(card=card).card for card in oracle.DECK] == oracle.DECK


@given(st.lists(CARD, min_size=3, max_size=6, unique=True))
def test_a_trick_goes_where_the_oracle_says(trick):
    for trump in (None, *oracle.ELEMENTS):
        assert trick[cards.winner(trick, trump)] == oracle.taker(trick, trump)


@given(st.lists(CARD, min_size=6, max_size=16, unique=True))
def test_a_hand_may_play_what_the_oracle_says(dealt):
    for laid in range(6):
        hand, trick = dealt[laid:], dealt[:laid]
        assert set(cards.playable(hand, trick)) == oracle.playable(hand, trick)


def test_after_a_jester_the_first_number_must_be_followed_and_wins_without_trump():
    hands = ("jester-1 air-1", "water-3 air-2", "fire-13 air-3", "water-9 fire-1")
    match = lay(position(*hands, bids=[0] * 4), "jester-1 water-3 fire-13")
    assert legal(match) == ["water-9"]
    assert RULES.check(match, 3, Play(card="fire-1")).reason == "must_follow"
    assert lay(match, "water-9").last_trick.winner == 3


@pytest.mark.parametrize("last", ["fire-2", "water-7"])
def test_after_a_jester_and_a_wizard_nothing_need_be_followed(last):
    hands = ("jester-1 air-1", "wizard-1 air-2", "fire-5 air-3", "fire-2 water-7")
    match = lay(position(*hands, turned="water-1", bids=[0] * 4), "jester-1 wizard-1 fire-5")
    assert legal(match) == ["fire-2", "water-7"]
    assert lay(match, last).last_trick.winner == 1


def test_a_wizard_after_a_number_frees_nobody_from_following():
    hands = ("fire-1 air-1 air-2", "wizard-1 fire-2 air-3", "fire-3 air-4 jester-1")
    match = lay(position(*hands, bids=[0] * 3), "fire-1 wizard-1")
    assert legal(match) == ["fire-3", "jester-1"]


@pytest.mark.parametrize(
    ("trick", "winner"),
    [
        ("jester-3 jester-1 jester-2", 0),
        ("fire-13 wizard-1 wizard-4", 1),
        ("air-13 fire-1 jester-1", 1),
        ("jester-1 jester-2 air-1", 2),
    ],
)
def test_corners_of_the_trick_with_fire_as_trump(trick, winner):
    match = position(*trick.split(), turned="fire-7", bids=[0] * 3)
    assert lay(match, trick).last_trick.winner == winner


@pytest.mark.parametrize(("bids", "allowed"), [([1, 1, 0], [0, 2, 3]), ([2, 2, 0], [0, 1, 2, 3])])
def test_under_uneven_the_dealer_may_not_make_the_bids_add_up(bids, allowed):
    match = position(*FOUR_HANDS, bidding="uneven", bids=bids)
    assert legal(match) == allowed
    assert [n for n in range(-1, 5) if not RULES.check(match, 3, Bid(tricks=n))] == allowed
    assert view_of(match, None).forbidden_bid == (None if 1 in allowed else 1)


def test_a_turned_wizard_lets_the_dealer_choose_after_seeing_the_hand():
    match = position(*THREE_EACH, turned="wizard-2")
    view = view_of(match, 2)
    assert (view.step, view.trump, view.hand) == ("trump", None, THREE_EACH[2].split())
    assert (RULES.awaited(match), legal(match)) == ([2], oracle.ELEMENTS)
    match = make(match, ChooseTrump(element="air"))
    assert (match.round.trump, match.round.step, RULES.awaited(match)) == ("air", "bid", [0])


def test_secret_bids_come_in_any_order_and_show_with_the_last():
    match = make(position(*THREE_EACH, bidding="secret"), Bid(tricks=2), seat=2)
    assert RULES.check(match, 2, Bid(tricks=1)).reason == "not_your_turn"
    match = make(match, Bid(tricks=0), seat=0)
    shown = [view_of(match, seat).bids for seat in (0, 1, 2, None)]
    assert shown == [[0, None, None], [None] * 3, [None, None, 2], [None] * 3]
    outcome = RULES.apply(match, 1, Bid(tricks=1), ())
    assert view_of(outcome.state, None).bids == outcome.events[-1].bids == [0, 1, 2]


@pytest.mark.parametrize(
    ("setup", "seat", "move", "reason"),
    [
        ({}, 1, Bid(tricks=1), "not_your_turn"),
        ({}, 0, Bid(tricks=4), "bid_out_of_range"),
        ({}, 0, Play(card="fire-1"), "bid_first"),
        ({}, 0, ChooseTrump(element="air"), "bid_first"),
        ({"turned": "wizard-1"}, 2, Bid(tricks=0), "trump_first"),
        ({"bidding": "uneven", "bids": [3, 0]}, 2, Bid(tricks=0), "bid_forbidden"),
        ({"bids": [1, 1, 1]}, 0, Bid(tricks=0), "bids_closed"),
        ({"bids": [1, 1, 1]}, 0, Play(card="water-1"), "not_in_hand"),
    ],
)
def test_a_refusal_names_its_reason(setup, seat, move, reason):
    refusal = RULES.check(position(*THREE_EACH, **setup), seat, move)
    assert (refusal.code, refusal.reason) == ("illegal", reason)


@pytest.mark.parametrize(
    "move",
    [
        {"kind": "play", "card": "fire-14"},
        {"kind": "play", "card": "wizard-5"},
        {"kind": "play", "card": "fire-1\n"},
        {"kind": "bid", "tricks": True},
        {"kind": "bid", "tricks": "1"},
        {"kind": "trump", "element": "wizard"},
        {"card": "fire-1"},
    ],
)
def test_a_misshapen_move_is_malformed(move):
    with pytest.raises(ValidationError):
        GAME.moves.validate_python(move)


def test_exactly_the_listed_moves_are_accepted():
    every = [Play(card=card) for card in oracle.DECK] + [Bid(tricks=n) for n in range(-1, 9)]
    every += [ChooseTrump(element=element) for element in oracle.ELEMENTS]
    for match in random_positions(Random(1), 5, bidding="uneven", length="short"):
        for seat in range(5):
            accepted = {move for move in every if RULES.check(match, seat, move) is None}
            assert accepted == set(view_of(match, seat).legal)
