"""Each achievement that the server judges: earned, narrowly missed, and left to a stand-in."""

import pytest

from tests.games.stichle.positions import RULES, position, view_of
from tischle.games.stichle import cards, rules
from tischle.games.stichle.rules import StichleState
from tischle.games.stichle.wire import Bid, ChooseTrump, Feats, Play


def move(match, made, deck=(), stand_in=False):
    """Through the store's format each time, as after a restart."""
    seat = RULES.awaited(match)[0]
    assert RULES.check(match, seat, made) is None
    after = RULES.apply(match, seat, made, deck, stand_in).state
    return StichleState.model_validate(after.model_dump(mode="json"))


def one_round(hands, bid, turned="jester-4", stand_in=()):
    """Seat 0's feats. All play their cards as listed; `stand_in` numbers seat 0's moves."""
    match, moves = position(*hands, turned=turned), 0
    held = [hand.split() for hand in hands]
    while awaited := RULES.awaited(match):
        seat = awaited[0]
        if match.round.step == "trump":
            made = ChooseTrump(element="fire")
        elif match.round.step == "bid":
            made = Bid(tricks=0 if seat else bid)
        else:
            made = Play(card=held[seat].pop(0))
        match = move(match, made, stand_in=seat == 0 and moves in stand_in)
        moves += seat == 0
    return view_of(match, 0).feats


def whole_game(misses=(), others_miss=(), seats=6, length="full", stand_in=(), stop_at=None):
    """Seat 0's feats. Every bid is met, but in the rounds named, which count from 1."""
    match = rules.start("open", length, seats, cards.DECK).state
    while (awaited := RULES.awaited(match)) and match.round.number != stop_at:
        seat, now = awaited[0], match.round
        if now.step == "bid":
            missed = now.number in (others_miss if seat else misses)
            taken = tricks_to_come(match)[seat]
            made = Bid(tricks=(taken - 1 if taken else 1) if missed else taken)
        else:
            made = rules.legal(match, seat)[0]
        helped = seat == 0 and now.number in stand_in and now.step == "bid"
        match = move(match, made, cards.DECK, helped)
    return view_of(RULES.stop(match), 0).feats


def tricks_to_come(match):
    """What each seat takes in this round if all make their first legal move."""
    rows = len(match.pad)
    while len(match.pad) == rows:
        seat = RULES.awaited(match)[0]
        match = RULES.apply(match, seat, rules.legal(match, seat)[0], cards.DECK).state
    return match.pad[-1].taken


def run(element, top, count):
    return " ".join(f"{element}-{top - n}" for n in range(count))


THIRTEEN = ["fire-13", "fire-2", "fire-3"]
JESTERS = ["jester-1", "jester-2", "jester-3"]
OUTDONE = ["fire-2 wizard-1", "wizard-2 wizard-3", "fire-3 fire-4"]
EIGHT, SEVEN, NINE = ([run(e, 12, n) for e in ("fire", "water", "air")] for n in (8, 7, 9))
COUNCIL = ["wizard-1 wizard-2 wizard-3", run("air", 3, 3), run("fire", 3, 3)]
TWO_WIZARDS = ["wizard-1 wizard-2 jester-1", *COUNCIL[1:]]


@pytest.mark.parametrize(
    ("feat", "earned", "hands", "bid", "how"),
    [
        ("trump_13", True, THIRTEEN, 0, {"turned": "fire-1"}),
        ("trump_13", True, THIRTEEN, 0, {"turned": "wizard-1"}),
        ("trump_13", True, THIRTEEN, 0, {"turned": "fire-1", "stand_in": [0]}),
        ("trump_13", False, THIRTEEN, 1, {"turned": "fire-1", "stand_in": [1]}),
        ("trump_13", False, THIRTEEN, 1, {"turned": "air-1"}),
        ("trump_13", False, THIRTEEN, 1, {}),
        ("trump_13", False, ["fire-12", "fire-2", "fire-3"], 1, {"turned": "fire-1"}),
        ("trump_13", False, ["fire-13", "wizard-1", "fire-3"], 1, {"turned": "fire-1"}),
        ("jester_trick", True, JESTERS, 0, {}),
        ("jester_trick", False, JESTERS, 0, {"stand_in": [1]}),
        ("jester_trick", False, ["jester-1", "jester-2", "air-1"], 0, {}),
        ("wizard_zero", True, OUTDONE, 0, {}),
        ("wizard_zero", False, OUTDONE, 0, {"stand_in": [0]}),
        ("wizard_zero", False, OUTDONE, 0, {"stand_in": [2]}),
        ("wizard_zero", False, OUTDONE, 1, {}),
        ("wizard_zero", False, ["fire-2 fire-1", *OUTDONE[1:]], 0, {}),
        ("wizard_zero", False, ["wizard-1", "fire-2", "fire-3"], 0, {}),
        ("wizard_zero", False, ["wizard-1", "fire-2", "fire-3"], 1, {}),
        ("bid_8", True, EIGHT, 8, {}),
        ("bid_8", True, NINE, 9, {}),
        ("bid_8", False, EIGHT, 8, {"stand_in": [4]}),
        ("bid_8", False, SEVEN, 7, {}),
        ("bid_8", False, NINE, 8, {}),
        ("three_wizards", True, COUNCIL, 0, {}),
        ("three_wizards", True, COUNCIL, 0, {"stand_in": [0, 1, 2]}),
        ("three_wizards", False, COUNCIL, 0, {"stand_in": range(4)}),
        ("three_wizards", False, TWO_WIZARDS, 0, {"turned": "wizard-3"}),
    ],
)
def test_the_feats_of_a_round(feat, earned, hands, bid, how):
    assert (feat in one_round(hands, bid, **how).earned) == earned


ALL, EARLY, LATE = range(1, 21), range(1, 6), range(4, 11)
BEST = {"others_miss": ALL}


@pytest.mark.parametrize(
    ("feat", "earned", "how"),
    [
        ("streak_5", True, {"stop_at": 6}),
        ("streak_5", False, {"misses": [5, 10]}),
        ("streak_5", False, {"stand_in": [5, 10]}),
        ("last_bid", True, {"misses": range(10)}),
        ("last_bid", False, {"misses": [10]}),
        ("last_bid", False, {"stand_in": [10]}),
        ("last_bid", False, {"length": "half"}),
        ("last_bid", False, {"stop_at": 10}),
        ("every_bid", True, {}),
        ("every_bid", False, {"misses": [1]}),
        ("every_bid", False, {"stand_in": [1]}),
        ("every_bid", False, {"length": "short"}),
        ("win", True, BEST | {"length": "short", "seats": 5}),
        ("win", True, BEST | {"stand_in": [1, 2]}),
        ("win", False, BEST | {"stand_in": [1, 2, 3]}),
        ("win", False, BEST | {"stop_at": 10}),
        ("win", False, {"misses": ALL}),
        ("comeback", True, {"misses": EARLY, "others_miss": LATE}),
        ("comeback", False, {"misses": EARLY, "others_miss": LATE, "stand_in": [1, 2, 3]}),
        ("win", True, {"misses": [1, 2], "others_miss": range(3, 11)}),
        ("comeback", False, {"misses": [1, 2], "others_miss": range(3, 11)}),
        ("comeback", False, {"misses": EARLY}),
        ("six_seats", True, {"length": "short", "misses": ALL}),
        ("six_seats", False, {"length": "short", "seats": 5}),
        ("six_seats", False, {"length": "short", "stop_at": 5}),
        ("six_seats", False, {"length": "short", "stand_in": [1, 2]}),
    ],
)
def test_the_feats_of_a_game(feat, earned, how):
    assert (feat in whole_game(**how).earned) == earned


def test_a_shared_first_place_is_a_win_but_no_comeback_from_a_tie_of_all():
    match = position("fire-3", "fire-2", "fire-1")
    for made in [
        Bid(tricks=0),
        Bid(tricks=1),
        Bid(tricks=1),
        *(Play(card=f"fire-{n}") for n in "321"),
    ]:
        match = move(match, made)
    assert RULES.totals(match) == [-10, -10, -10]
    assert [view_of(match, seat).feats.earned for seat in range(3)] == [["win"]] * 3


def test_bids_met_and_the_streak_leave_out_a_stand_ins_rounds():
    feats = whole_game(misses=[4], stand_in=[9])
    assert (feats.bids_met, feats.streak, feats.played) == (8, 4, True)


def test_only_the_seat_itself_hears_of_its_three_wizards():
    match = position(*COUNCIL, bids=[3])
    assert view_of(match, 0).feats.earned == ["three_wizards"]
    assert [view_of(match, seat).feats for seat in (1, 2, None)] == [Feats()] * 3
