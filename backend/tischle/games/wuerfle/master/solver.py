"""Solves one column's solitaire game, by backward induction from the full column."""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tischle.games.wuerfle.master import turn
from tischle.games.wuerfle.master.states import (
    EARNED,
    FILLINGS,
    LEADS_TO,
    STATES,
    UPPER_SUMS,
    Whole,
    legal_choices,
)
from tischle.games.wuerfle.rules import DICE, THROWS
from tischle.games.wuerfle.scoring import BONUS_FROM
from tischle.games.wuerfle.wire import Variant


class _Sums(NamedTuple):
    """The upper sums that need solving for one set of written upper boxes."""

    earned: NDArray[np.float64]
    leads_to: Whole
    spread: Whole
    """For each of the 64 sums, which of those solved stands for it."""


def solve(variant: Variant) -> NDArray[np.float64]:
    """For each state, the points still to come with perfect play, an unearned bonus included.

    A state that cannot occur gets the value of the next lower sum that can, which packs well.
    Only elementwise arithmetic is used, so every machine gets the same table.
    """
    values = np.zeros(STATES)
    for filling in reversed(range(FILLINGS)):
        (choices,) = legal_choices(variant, [filling])
        if not len(choices):
            continue
        sums, ahead = _sums(filling & 0b111111), values[filling * UPPER_SUMS :]
        # Entries for boxes that are already written lead astray, and are never chosen.
        worths = sums.earned + ahead.take(sums.leads_to, mode="clip")
        written = worths.take(choices, axis=0).max(axis=0)
        ahead[:UPPER_SUMS] = turn.whole_turn(written)[sums.spread] / turn.OUTCOMES**THROWS
    return values


@cache
def _sums(upper_boxes: int) -> _Sums:
    possible, still_open = {0}, 0
    for face in turn.FACES:
        if upper_boxes >> (face - 1) & 1:
            possible = {total + face * count for total in possible for count in range(DICE + 1)}
        else:
            still_open += DICE * face
    # All sums from which the bonus is out of reach have the same future as 0.
    solved = sorted({0} | {min(s, BONUS_FROM) for s in possible if s + still_open >= BONUS_FROM})
    spread = np.searchsorted(solved, np.arange(UPPER_SUMS), side="right") - 1
    earned = EARNED.take(solved, axis=1).astype(np.float64)
    return _Sums(earned, LEADS_TO.take(solved, axis=1), spread)
