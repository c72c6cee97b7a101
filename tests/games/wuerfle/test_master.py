from functools import cache
from random import Random

import pytest

from tests.games.wuerfle import brute_force, oracle
from tests.games.wuerfle.positions import (
    VARIANTS,
    lucky_dice,
    only_open,
    play,
    position,
    random_column,
    start,
)
from tischle.games.wuerfle.bots import decide
from tischle.games.wuerfle.master import bot, last_round, turn
from tischle.games.wuerfle.master.advice import Position, advise
from tischle.games.wuerfle.master.outlook import value
from tischle.games.wuerfle.rules import Sheet, WuerfleState
from tischle.games.wuerfle.wire import Write


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_master_makes_the_move_that_the_advice_puts_first(variant):
    rng = Random(variant)
    for _ in range(150):
        column, dice, left = random_column(rng), lucky_dice(rng), rng.randint(0, 2)
        best = advise(Position(variant=variant, column=column, dice=dice, throws_left=left))
        best, match = best.options[0], position(dice, column, variant=variant, throws_left=left)
        if best.kind == "write":
            assert decide(match, "master") == Write(column=0, box=best.box)
        else:
            assert list(bot.keep(match)) == best.faces


@pytest.mark.parametrize("variant", VARIANTS)
def test_with_any_column_a_roll_is_worth_the_best_legal_sum_of_the_columns(variant):
    rng = Random(variant)
    for _ in range(10):
        columns = [random_column(rng), random_column(rng), only_open()]
        endings = bot.endings(position([1] * 5, *columns, variant=variant))
        for dice, worth in zip(turn.ROLLS, endings, strict=True):
            gains = []
            legal = oracle.legal(variant, dict(enumerate(columns)), dice)
            for (number, box), (points, extra) in legal.items():
                before, after = columns[number], columns[number] | {box: points}
                earned = points + extra + oracle.bonus(after) - oracle.bonus(before)
                gains.append(32 * earned + value(variant, after) - value(variant, before))
            assert worth == max(gains)


def test_under_basic_the_master_knows_that_a_fit_in_another_column_bars_crossing_out():
    columns, dice = [only_open("wuerfle"), only_open("sixes")], (1, 2, 2, 4, 6)
    free, bound = (position(list(dice), *columns, variant=v) for v in ("championship", "basic"))
    assert decide(free, "master") == Write(column=0, box="wuerfle")
    assert decide(bound, "master") == Write(column=1, box="sixes")
    assert bot.endings(bound)[turn.ROW[dice]] < bot.endings(free)[turn.ROW[dice]]


@pytest.mark.parametrize("any_column", [False, True])
@pytest.mark.parametrize("variant", VARIANTS)
def test_three_masters_play_a_match_to_its_end(variant, any_column):
    match, rng = start(3, variant=variant, games=2, any_column=any_column), Random(variant)
    while match.seat is not None:
        match = play(match, decide(match, "master"), rng)
    assert [len(sheet.boxes) for block in match.blocks for sheet in block] == [13] * 6


def last_turn(dice, throws_left, *, done=(), to_play=(), box="chance", own=100):
    """The master has `own` points and one box left. Rivals: totals, and (total, open box)."""
    sheets = [
        *(Sheet(boxes=only_open(), extra=total) for total in done),
        Sheet(boxes=only_open(box), extra=own),
        *(Sheet(boxes=only_open(last), extra=total) for total, last in to_play),
    ]
    return WuerfleState(
        variant="championship",
        any_column=False,
        blocks=[[sheet] for sheet in sheets],
        turns_done=12 * len(sheets) + len(done),
        throws_left=throws_left,
        dice=dice,
    )


def test_behind_in_the_last_round_the_master_gives_up_points_for_its_only_chance():
    dice = [4, 5, 6, 6, 6]
    assert bot.keep(last_turn(dice, 1)) == (4, 5, 6, 6, 6)
    assert bot.keep(last_turn(dice, 1, done=[128])) == (5, 6, 6, 6)
    assert bot.keep(last_turn(dice, 1, done=[90, 130])) == (6, 6, 6)


def test_ahead_in_the_last_round_the_master_takes_the_sure_win():
    dice = [3, 3, 3, 3, 3]
    assert bot.keep(last_turn(dice, 2)) == ()
    assert decide(last_turn(dice, 2, done=[114]), "master") == Write(column=0, box="chance")


def test_the_master_reckons_with_a_rival_who_has_yet_to_play():
    dice = [4, 5, 6, 6, 6]
    # The rival is behind now, but ends on 128 more often than not.
    assert bot.keep(last_turn(dice, 1, done=[98])) == (4, 5, 6, 6, 6)
    assert bot.keep(last_turn(dice, 1, to_play=[(98, "small_straight")])) == (5, 6, 6, 6)


@pytest.mark.parametrize("rival", [0, 500])
def test_a_match_that_is_decided_is_played_for_the_mean(rival):
    for dice in turn.ROLLS[::5]:
        alone = bot.keep(last_turn(list(dice), 2))
        assert bot.keep(last_turn(list(dice), 2, done=[rival])) == alone


def test_before_the_last_round_the_others_scores_change_nothing():
    sheets = [Sheet(boxes=only_open("chance", "ones"), extra=extra) for extra in (0, 28)]
    alone = position([4, 5, 6, 6, 6], sheets[0].boxes, throws_left=1)
    together = alone.but(blocks=[[sheet] for sheet in sheets], turns_done=22)
    assert bot.promises(together) == bot.promises(alone)


@pytest.mark.parametrize(("box", "rivals_box"), [("fours", "chance"), ("sixes", "three_of_a_kind")])
def test_with_two_seats_the_chance_to_win_is_exact(box, rivals_box):
    @cache
    def chance_with(total):
        def rival_wins(dice):
            lead = 92 + oracle.points(rivals_box, dice) - total
            return (lead > 0) + (lead == 0) / 2

        return 1 - brute_force.turn(rival_wins)((), 3)

    exact = brute_force.turn(lambda dice: chance_with(100 + oracle.points(box, dice)))
    promises = bot.promises(last_turn([1, 4, 4, 6, 6], 2, to_play=[(92, rivals_box)], box=box))
    for kept in brute_force.keeps((1, 4, 4, 6, 6)):
        chance = promises[kept] / turn.OUTCOMES**2 / last_round.SURE
        assert chance == pytest.approx(exact(kept, 2), abs=1e-6)


def test_the_greatest_worth_is_still_exact_in_the_pages_numbers():
    column = only_open("sixes") | {"threes": 15, "fours": 20, "wuerfle": 50}
    match = last_turn([6] * 5, 2, done=[0])
    match = match.but(variant="joker", blocks=[match.blocks[0], [Sheet(boxes=column)]])
    assert max(bot.promises(match).values()) == (last_round.SURE + 165) * 7776**2 < 2**53
