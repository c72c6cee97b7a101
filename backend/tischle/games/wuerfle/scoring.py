"""What five dice are worth in one column of the block."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple, get_args

from tischle.games.wuerfle.wire import Box, Variant

BOXES: tuple[Box, ...] = get_args(Box)
UPPER = BOXES[:6]
LOWER = BOXES[6:]
BONUS = 35
BONUS_FROM = 63
FIXED: dict[Box, int] = {
    "full_house": 25,
    "small_straight": 30,
    "large_straight": 40,
    "wuerfle": 50,
}
HIGHEST: dict[Box, int] = {
    box: 5 * (index + 1) if box in UPPER else FIXED.get(box, 30) for index, box in enumerate(BOXES)
}


class Entry(NamedTuple):
    box: Box
    points: int
    extra: int


@cache
def _points(dice: tuple[int, ...]) -> dict[Box, int]:
    counts = sorted((dice.count(face) for face in set(dice)), reverse=True)

    def run_of(length: int) -> bool:
        return any(set(range(low, low + length)) <= set(dice) for low in range(1, 8 - length))

    met: dict[Box, bool] = {
        "three_of_a_kind": counts[0] >= 3,
        "four_of_a_kind": counts[0] >= 4,
        "full_house": counts == [3, 2],
        "small_straight": run_of(4),
        "large_straight": run_of(5),
        "wuerfle": counts[0] == 5,
        "chance": True,
    }
    upper = {box: face * dice.count(face) for face, box in enumerate(UPPER, 1)}
    return upper | {box: FIXED.get(box, sum(dice)) if met[box] else 0 for box in LOWER}


def points(dice: Sequence[int]) -> Mapping[Box, int]:
    """What the dice give each box, five-alike rules aside."""
    return _points(tuple(sorted(dice)))


def entries(variant: Variant, written: Mapping[Box, int], dice: Sequence[int]) -> list[Entry]:
    """The ways to write the dice in one column, before `basic` limits crossing out."""
    given = points(dice)
    open_boxes = [box for box in BOXES if box not in written]
    if given["wuerfle"] and "wuerfle" in written:
        if variant == "joker":
            return _joker_entries(open_boxes, dice, extra=100 if written["wuerfle"] else 0)
        if written["wuerfle"] and variant == "basic":
            return [Entry(box, HIGHEST[box], 50) for box in open_boxes]
        if written["wuerfle"]:
            return [Entry(box, given[box], 50 if given[box] else 0) for box in open_boxes]
    return [Entry(box, given[box], 0) for box in open_boxes]


def _joker_entries(open_boxes: Sequence[Box], dice: Sequence[int], extra: int) -> list[Entry]:
    own = UPPER[dice[0] - 1]
    if own in open_boxes:
        return [Entry(own, sum(dice), extra)]
    lower = [Entry(box, FIXED.get(box, sum(dice)), extra) for box in open_boxes if box in LOWER]
    return lower or [Entry(box, 0, extra) for box in open_boxes]


def upper_sum(written: Mapping[Box, int]) -> int:
    return sum(filter(None, map(written.get, UPPER)))


def bonus(written: Mapping[Box, int]) -> int:
    return BONUS if upper_sum(written) >= BONUS_FROM else 0
