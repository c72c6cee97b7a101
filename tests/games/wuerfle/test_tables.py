from random import Random

import numpy as np
import pytest

from tests.games.wuerfle import brute_force, oracle
from tests.games.wuerfle.positions import VARIANTS
from tests.support.marks import cases
from tischle.games.wuerfle.master import tables
from tischle.games.wuerfle.master.outlook import value
from tischle.games.wuerfle.master.solver import solve

PERFECT = {"championship": 249.4644, "basic": 248.0761, "joker": 254.5877}


@pytest.mark.parametrize("variant", cases(VARIANTS, telling=["championship"]))
def test_the_solver_finds_the_known_average_and_the_shipped_table(variant):
    values = solve(variant)
    assert round(values[0], 4) == PERFECT[variant]
    assert np.array_equal(tables.in_steps(values), tables.table(variant)), (
        "Run `python -m tischle.tools.tables`."
    )


def test_packing_loses_nothing_and_stays_small():
    steps = tables.table("joker")
    packed = tables.pack(steps)
    assert np.array_equal(tables.unpack(packed), steps)
    assert len(packed) < 500_000


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_value_is_that_of_one_best_turn_by_the_oracles_rules(variant):
    def looked_up(variant, column):
        return value(variant, column) / tables.STEPS_A_POINT

    rng = Random(variant)
    for written in range(1, 13):
        column = {}
        for box in rng.sample(oracle.BOXES, written):
            face = oracle.BOXES.index(box) + 1
            column[box] = face * rng.randint(0, 5) if box in oracle.UPPER else rng.choice([0, 50])
        one_turn = brute_force.turn_in(variant, column, looked_up)((), 3)
        assert looked_up(variant, column) == pytest.approx(one_turn, abs=1 / 32), column
