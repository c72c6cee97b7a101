"""The best play of one turn, given what it is worth to end on each roll.

Nothing here divides. An average over one throw is left as a sum over its 7776 outcomes, so whole
numbers stay whole and the order of summing cannot change a decision.
"""

from collections.abc import Sequence
from itertools import combinations, combinations_with_replacement
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from tischle.games.wuerfle.rules import DICE, THROWS

Faces: TypeAlias = tuple[int, ...]
Worths: TypeAlias = NDArray[Any]
"""One row for each roll or keep. Further axes hold turns that are worked out side by side."""

FACES = range(1, 7)
OUTCOMES: int = 6**DICE
KEEPS = [list(combinations_with_replacement(FACES, size)) for size in range(DICE + 1)]
ROLLS = KEEPS[DICE]
ROW = {kept: row for same_size in KEEPS for row, kept in enumerate(same_size)}

# By size: the rows of each keep with one die more, and with one die fewer.
_MORE = [
    np.array([[ROW[tuple(sorted((*kept, face)))] for kept in KEEPS[size]] for face in FACES])
    for size in range(DICE)
]
_FEWER = {
    size: np.array(
        [[ROW[kept[:die] + kept[die + 1 :]] for kept in KEEPS[size]] for die in range(size)]
    )
    for size in range(1, DICE + 1)
}


def keep_worths(written: Worths, throws_left: int) -> list[Worths]:
    """By size, each keep's worth times `OUTCOMES ** throws_left`. To keep five is to write now."""
    worths = _before_a_throw(written)
    for throws in range(2, throws_left + 1):
        worths = _before_a_throw(_best_keeps(worths))
        worths[DICE] = written * OUTCOMES**throws
    return worths


def whole_turn(written: Worths) -> Worths:
    """The worth of a turn not yet begun, times `OUTCOMES ** THROWS`."""
    worth: Worths = keep_worths(written, THROWS)[0][0]
    return worth


def worths_of_keeps(dice: Sequence[int], written: Worths, throws_left: int) -> dict[Faces, int]:
    """The `keep_worths` of every distinct way to keep some of these dice, from none to all."""
    worths = keep_worths(written, throws_left)
    return {
        kept: int(worths[size][ROW[kept]])
        for size in range(DICE + 1)
        for kept in combinations(sorted(dice), size)
    }


def _before_a_throw(rolled: Worths) -> list[Worths]:
    # Throwing the dice one by one takes six sums a keep instead of up to 252.
    sums = [rolled]
    for more in reversed(_MORE):
        sums.insert(0, sums[0].take(more, axis=0).sum(axis=0))
    return [total * 6**size for size, total in enumerate(sums)]


def _best_keeps(worths: list[Worths]) -> Worths:
    """For each roll, the worth of the best keep within it."""
    best = worths[0]
    for size, fewer in _FEWER.items():
        best = np.maximum(worths[size], best.take(fewer, axis=0).max(axis=0))
    return best
