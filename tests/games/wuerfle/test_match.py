from random import Random

import pytest

from tests.games.wuerfle import oracle
from tests.games.wuerfle.positions import (
    RULES,
    VARIANTS,
    lucky_dice,
    offered,
    play,
    position,
    start,
)
from tischle.games.base import places
from tischle.games.wuerfle.rules import Sheet
from tischle.games.wuerfle.wire import Keep, Throw, Write

DICE = [2, 2, 3, 5, 6]
ALL_KEPT = Keep(kept=[True] * 5)
CHANCE = Write(column=0, box="chance")


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize(
    ("seats", "games", "any_column"),
    [(1, 1, False), (1, 2, True)]
    + [(*size, opened) for size in [(2, 6), (3, 4), (8, 2)] for opened in (False, True)],
)
def test_a_random_match_agrees_with_a_block_kept_beside_it(variant, any_column, seats, games):
    rng = Random(f"{variant} {any_column} {seats}")
    match = start(seats, variant=variant, games=games, any_column=any_column)
    blocks = [[{} for _ in range(games)] for _ in range(seats)]
    totals = [0] * seats
    turns = [(g, (g + n) % seats) for g in range(games) for _ in range(13) for n in range(seats)]
    for turn, (game, seat) in enumerate(turns):
        view = RULES.view(match)
        assert list(RULES.awaited(match)) == [seat]
        assert (view.round, view.rounds) == (turn // seats + 1, 13 * games)
        assert (view.dice, view.kept, view.throws_left) == ([], [False] * 5, 3)
        assert view.totals == totals

        dice = lucky_dice(rng)
        match = RULES.apply(match, seat, Throw(), dice).state
        columns = dict(enumerate(blocks[seat])) if any_column else {game: blocks[seat][game]}
        legal = oracle.legal(variant, columns, dice)
        assert offered(match) == legal

        (column, box), (points, extra) = rng.choice(list(legal.items()))
        before = match.model_dump_json()
        outcome = RULES.apply(match, seat, Write(column=column, box=box), ())
        assert match.model_dump_json() == before
        had_bonus = oracle.bonus(columns[column])
        columns[column][box] = points
        bonus = oracle.bonus(columns[column]) - had_bonus
        totals[seat] += points + extra + bonus
        [event] = outcome.events
        assert (event.seat, event.points, event.extra, event.bonus) == (seat, points, extra, bonus)
        match = RULES.state_type.model_validate_json(outcome.state.model_dump_json())

    view = RULES.view(match)
    assert not RULES.awaited(match)
    assert RULES.check(match, 0, Throw()).reason == "not_your_turn"
    assert (view.seat, view.options, view.round) == (None, [], 13 * games)
    assert view.totals == RULES.totals(match) == totals
    assert [[column.boxes for column in block.columns] for block in view.blocks] == blocks
    for column in (column for block in view.blocks for column in block.columns):
        assert column.total == column.upper + column.bonus + column.lower + column.extra


def test_a_throw_changes_exactly_the_loose_dice_and_a_kept_die_may_be_let_go():
    rng = Random(1)
    for _ in range(200):
        match = play(start(), Throw(), rng)
        for throws_left in (1, 0):
            loose = sorted(rng.sample(range(5), rng.randint(1, 5)))
            match = play(match, ALL_KEPT, rng)
            match = play(match, Keep(kept=[die not in loose for die in range(5)]), rng)
            faces = RULES.draw(match, match.seat, Throw(), rng)
            toss = RULES.toss(match, match.seat, Throw(), faces)
            assert list(toss.dice) == loose
            landed = dict(zip(loose, toss.faces, strict=True))
            wanted = [landed.get(die, face) for die, face in enumerate(match.dice)]
            match = RULES.apply(match, 0, Throw(), faces).state
            assert (match.dice, match.throws_left) == (wanted, throws_left)


def test_draws_are_even():
    rng, match = Random(1), start()
    faces = [face for _ in range(1200) for face in RULES.draw(match, match.seat, Throw(), rng)]
    assert set(faces) == {1, 2, 3, 4, 5, 6}
    assert all(900 < faces.count(face) < 1100 for face in range(1, 7))


def thrown(match):
    return RULES.apply(match, 0, Throw(), DICE).state


@pytest.mark.parametrize(
    ("match", "seat", "move", "reason"),
    [
        (start(2), 1, Throw(), "not_your_turn"),
        (thrown(start(2)), 1, ALL_KEPT, "not_your_turn"),
        (thrown(start(2)), 1, CHANCE, "not_your_turn"),
        (start(), 0, ALL_KEPT, "throw_first"),
        (start(), 0, CHANCE, "throw_first"),
        (position(DICE), 0, Throw(), "no_throws_left"),
        (position(DICE), 0, ALL_KEPT, "no_throws_left"),
        (play(thrown(start()), ALL_KEPT, Random(1)), 0, Throw(), "all_kept"),
        (thrown(start(games=2)), 0, Write(column=1, box="ones"), "column_closed"),
        (position(DICE, {}, {}), 0, Write(column=2, box="ones"), "column_closed"),
        (position(DICE, {}, {}), 0, Write(column=-1, box="ones"), "column_closed"),
        (position(DICE, {"chance": 0}), 0, CHANCE, "box_written"),
        (position(DICE, variant="basic"), 0, Write(column=0, box="ones"), "must_fit"),
        (position([4] * 5, {"wuerfle": 0}, variant="joker"), 0, CHANCE, "joker_order"),
    ],
)
def test_refusals(match, seat, move, reason):
    refusal = RULES.check(match, seat, move)
    assert (refusal.code, refusal.reason) == ("illegal", reason)


def test_equal_scores_share_a_place():
    match = start(3)
    for box in oracle.BOXES:
        for seat, dice in enumerate([DICE, [1, 1, 2, 4, 5], DICE]):
            match = RULES.apply(match, seat, Throw(), dice).state
            match = RULES.apply(match, seat, Write(column=0, box=box), ()).state
    assert RULES.totals(match) == [36, 26, 36]
    assert places(RULES.totals(match)) == [1, 3, 1]


def test_a_changed_copy_of_a_sheet_shows_its_own_total():
    sheet = Sheet(boxes={"chance": 20})
    assert (sheet.column.total, sheet.but(extra=100).column.total) == (20, 120)
