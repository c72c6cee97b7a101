"""The journeyman weighs a box against its later worth, and plays for the bonus.

All worths are whole tenths of a point, so that any language comes to the same decisions.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import combinations, combinations_with_replacement, product
from operator import mul
from typing import TypeAlias

from tischle.games.wuerfle import rules, scoring
from tischle.games.wuerfle.rules import DICE, OnTurn
from tischle.games.wuerfle.scoring import BOXES, UPPER
from tischle.games.wuerfle.wire import Box, Option

Faces: TypeAlias = tuple[int, ...]

# What a box is likely to bring if it is left open.
LATER: dict[Box, int] = {
    "ones": 20,
    "twos": 50,
    "threes": 80,
    "fours": 110,
    "fives": 140,
    "sixes": 170,
    "three_of_a_kind": 200,
    "four_of_a_kind": 120,
    "full_house": 200,
    "small_straight": 270,
    "large_straight": 290,
    "wuerfle": 150,
    "chance": 220,
}
# How much each point above or below three of every face adds to the hope of the bonus.
HOPE_A_POINT = 15
BONUS = 10 * scoring.BONUS

FACES = range(1, 7)
ROLLS = list(combinations_with_replacement(FACES, DICE))
ROLL_INDEX = {roll: index for index, roll in enumerate(ROLLS)}
POINTS = {box: [scoring.points(roll)[box] for roll in ROLLS] for box in BOXES}
POSSIBLE = {box: set(points) for box, points in POINTS.items()}


def keep(match: OnTurn) -> Sequence[int]:
    """The faces that promise most after one more throw; all five to stop and write."""
    gains = _gains_of_rolls(match)

    def promise(kept: Faces) -> int:
        rolls, ways = _outcomes(kept)
        return sum(map(mul, ways, map(gains.__getitem__, rolls)))

    dice = sorted(match.dice)
    keeps = {kept for size in range(DICE + 1) for kept in combinations(dice, size)}
    # Among equals: more dice, then higher faces.
    return max(keeps, key=lambda kept: (promise(kept), len(kept), kept))


def write(match: OnTurn) -> Option:
    """The greatest gain; among equals, the first column and then the topmost box."""

    def gain(option: Option) -> int:
        written = match.block[option.column].boxes
        return _gain(written, option.box, option.points) + 10 * option.extra

    return max(rules.options(match), key=gain)


def _gain(written: Mapping[Box, int], box: Box, points: int) -> int:
    """What writing these points now is worth, against leaving the box for later."""
    gain = 10 * points - LATER[box]
    return gain + _hope({**written, box: points}) - _hope(written) if box in UPPER else gain


def _hope(written: Mapping[Box, int]) -> int:
    """What a column's bonus is worth, by how likely it still is."""
    missing, open_faces = scoring.BONUS_FROM, 0
    for face, box in enumerate(UPPER, 1):
        if box in written:
            missing -= written[box]
        else:
            open_faces += face
    if missing <= 0:
        return BONUS
    if missing > DICE * open_faces:
        return 0
    return max(0, min(BONUS, BONUS // 2 + HOPE_A_POINT * (3 * open_faces - missing)))


def _gains_of_rolls(match: OnTurn) -> list[int]:
    """The greatest gain that each of `ROLLS` could be written for, as if crossing out were free."""
    columns = [match.block[column].boxes for column in match.columns]
    by_box = []
    for box in BOXES:
        if open_in := [written for written in columns if box not in written]:
            # A lower box gains the same in every column.
            open_in = open_in if box in UPPER else open_in[:1]
            gain = {p: max(_gain(written, box, p) for written in open_in) for p in POSSIBLE[box]}
            by_box.append(map(gain.__getitem__, POINTS[box]))
    gains = list(map(max, zip(*by_box, strict=True)))
    if any("wuerfle" in written for written in columns):
        for roll in ((face,) * DICE for face in FACES):
            gains[ROLL_INDEX[roll]] = max(
                _gain(written, box, points) + 10 * extra
                for written in columns
                for box, points, extra in scoring.entries(match.variant, written, roll)
            )
    return gains


@cache
def _outcomes(kept: Faces) -> tuple[list[int], list[int]]:
    """The rolls that a keep can become, and in how many of 6⁵ ways each."""
    throws = product(FACES, repeat=DICE - len(kept))
    counts = Counter(ROLL_INDEX[tuple(sorted(kept + throw))] for throw in throws)
    return list(counts), [count * 6 ** len(kept) for count in counts.values()]
