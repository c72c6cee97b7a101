"""All that matters of a column for its future, as a number, and the ways to write in it.

A column's *filling* has one bit for each written box but `wuerfle`, in the block's order, plus
4096 if `wuerfle` holds 0 or 8192 if it holds 50. Its *state* is 64 × filling + the upper sum,
counted up to 63. Writing a box always leads to a higher state.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import TypeAlias, get_args

import numpy as np
from numpy.typing import NDArray

from tischle.games.wuerfle import scoring
from tischle.games.wuerfle.master.turn import FACES, ROLLS, ROW
from tischle.games.wuerfle.rules import DICE
from tischle.games.wuerfle.scoring import BONUS, BONUS_FROM, BOXES, UPPER, Entry
from tischle.games.wuerfle.wire import Box, Variant

Whole: TypeAlias = NDArray[np.int64]

VARIANTS: tuple[Variant, ...] = get_args(Variant)
UPPER_SUMS = BONUS_FROM + 1
FILLINGS = 3 << 12
STATES = FILLINGS * UPPER_SUMS

_BITS: dict[Box, int] = {
    box: 1 << bit for bit, box in enumerate(box for box in BOXES if box != "wuerfle")
}
_FIVE_ALIKE = [(face,) * DICE for face in FACES]


def filling_of(written: Mapping[Box, int]) -> int:
    return sum(_BITS.get(box) or (8192 if points else 4096) for box, points in written.items())


def state_of(written: Mapping[Box, int]) -> int:
    return filling_of(written) * UPPER_SUMS + min(scoring.upper_sum(written), BONUS_FROM)


def _column_with(filling: int) -> dict[Box, int]:
    written = {box: 0 for box, bit in _BITS.items() if filling & bit}
    if filling >= 4096:
        written["wuerfle"] = 50 if filling >= 8192 else 0
    return written


def _all_entries() -> list[Entry]:
    plain = {Entry(box, scoring.points(roll)[box], 0) for roll in ROLLS for box in BOXES}
    special = {
        entry
        for variant in VARIANTS
        for wuerfle in (4096, 8192)
        # What is open decides where a joker goes: anything, the lower half, or the upper half.
        for face, dice in enumerate(_FIVE_ALIKE)
        for others in (0, 1 << face, 0b111111000000 | 1 << face)
        for entry in scoring.entries(variant, _column_with(wuerfle + others), dice)
    }
    return sorted(plain | special)


# Every way in which a box can ever be written. The last one stands for "not allowed".
ENTRIES = [*_all_entries(), Entry("chance", 0, -(10**6))]
NUMBER = {entry: number for number, entry in enumerate(ENTRIES)}
FORBIDDEN = len(ENTRIES) - 1

_FITS = np.array([entry.points > 0 for entry in ENTRIES])
_PLAIN = np.array(
    [[NUMBER[Entry(box, scoring.points(roll)[box], 0)] for roll in ROLLS] for box in BOXES]
)
_BEFORE = np.arange(UPPER_SUMS)
_AFTER = np.minimum(_BEFORE + [[e.points * (e.box in UPPER)] for e in ENTRIES], BONUS_FROM)
_BONUS = BONUS * ((_BEFORE < BONUS_FROM) & (_AFTER == BONUS_FROM))

# By entry and upper sum: the points earned, and the next state less 64 × the present filling.
EARNED: Whole = _BONUS + [[e.points + e.extra] for e in ENTRIES]
LEADS_TO: Whole = _AFTER + [[filling_of({e.box: e.points}) * UPPER_SUMS] for e in ENTRIES]


@lru_cache(maxsize=256)
def choices(variant: Variant, filling: int) -> Whole:
    """By open box and roll, the entry's number, before `basic` limits crossing out."""
    written = _column_with(filling)
    open_rows = [row for row, box in enumerate(BOXES) if box not in written]
    found = _PLAIN[open_rows]
    if "wuerfle" in written:
        for dice in _FIVE_ALIKE:
            allowed = {e.box: NUMBER[e] for e in scoring.entries(variant, written, dice)}
            found[:, ROW[dice]] = [allowed.get(BOXES[row], FORBIDDEN) for row in open_rows]
    return found


def legal_choices(variant: Variant, fillings: Sequence[int]) -> list[Whole]:
    """The `choices` of columns that are in play together."""
    columns = [choices(variant, filling) for filling in fillings]
    if variant != "basic":
        return columns
    fit_nowhere = ~_FITS.take(np.concatenate(columns)).any(axis=0)
    return [np.where(_FITS.take(found) | fit_nowhere, found, FORBIDDEN) for found in columns]
