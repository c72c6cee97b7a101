from itertools import product
from random import Random

import pytest

from tests.games.wuerfle import oracle
from tests.games.wuerfle.positions import (
    RULES,
    VARIANTS,
    lucky_dice,
    offered,
    only_open,
    position,
    random_column,
)
from tischle.games.wuerfle import scoring
from tischle.games.wuerfle.wire import Write

FOURS = [4] * 5


def test_every_throw_scores_as_the_oracle_says():
    for dice in product(range(1, 7), repeat=5):
        assert scoring.points(dice) == {box: oracle.points(box, dice) for box in oracle.BOXES}


@pytest.mark.parametrize(
    ("dice", "box", "points"),
    [
        ([3, 3, 3, 4, 5], "three_of_a_kind", 18),
        ([1, 2, 3, 3, 4], "small_straight", 30),
        ([1, 2, 3, 4, 6], "small_straight", 30),
        ([3, 4, 4, 6, 6], "small_straight", 0),
        (FOURS, "full_house", 0),
    ],
)
def test_known_hard_throws(dice, box, points):
    assert offered(position(dice))[0, box] == (points, 0)


@pytest.mark.parametrize("variant", VARIANTS)
def test_what_is_offered_and_accepted_matches_the_oracle(variant):
    rng = Random(variant)
    for _ in range(1500):
        dice, columns = lucky_dice(rng), [random_column(rng) for _ in range(rng.randint(1, 3))]
        match = position(dice, *columns, variant=variant)
        legal = oracle.legal(variant, dict(enumerate(columns)), dice)
        assert offered(match) == legal != {}
        move = Write(column=rng.randrange(len(columns)), box=rng.choice(oracle.BOXES))
        assert (RULES.check(match, 0, move) is None) == ((move.column, move.box) in legal)


def test_a_joker_must_go_in_its_own_upper_box():
    assert offered(position(FOURS, {"wuerfle": 50}, variant="joker")) == {(0, "fours"): (20, 100)}


def test_a_joker_on_a_crossed_out_box_has_full_value_but_no_extra():
    match = position(FOURS, {"wuerfle": 0, "fours": 12}, variant="joker")
    assert offered(match)[0, "full_house"] == (25, 0)
    assert (0, "ones") not in offered(match)


def test_a_joker_with_nowhere_to_go_crosses_out_an_upper_box_and_keeps_its_extra():
    match = position(FOURS, only_open("ones") | {"wuerfle": 50}, variant="joker")
    assert offered(match) == {(0, "ones"): (0, 100)}


def test_championship_pays_the_extra_only_where_the_dice_fit():
    match = position(FOURS, only_open("fours", "full_house") | {"wuerfle": 50})
    assert offered(match) == {(0, "fours"): (20, 50), (0, "full_house"): (0, 0)}


def test_basic_gives_any_box_its_highest_value():
    match = position(FOURS, only_open("sixes", "chance") | {"wuerfle": 50}, variant="basic")
    assert offered(match) == {(0, "sixes"): (30, 50), (0, "chance"): (30, 50)}


def test_basic_forbids_crossing_out_while_the_dice_fit_in_another_column():
    match = position([2, 2, 3, 5, 6], only_open("ones"), only_open("twos"), variant="basic")
    assert offered(match) == {(1, "twos"): (4, 0)}


@pytest.mark.parametrize(("ones", "bonus"), [(2, 0), (3, 35)])
def test_the_bonus_begins_at_63(ones, bonus):
    column = {"twos": 6, "threes": 9, "fours": 12, "fives": 15, "sixes": 18}
    match = position([1] * ones + [6] * (5 - ones), column)
    outcome = RULES.apply(match, 0, Write(column=0, box="ones"), ())
    assert outcome.events[0].bonus == bonus
    assert RULES.totals(outcome.state) == [60 + ones + bonus]
