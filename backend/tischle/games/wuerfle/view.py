"""The match as pages see it. Taking turns has no secrets, so everyone gets the same."""

from collections.abc import Sequence
from functools import lru_cache

from tischle.games.wuerfle import rules, scoring
from tischle.games.wuerfle.wire import Block, Box, Column, WuerfleView


def _column(boxes: dict[Box, int], extra: int) -> Column:
    upper, bonus = scoring.upper_sum(boxes), scoring.bonus(boxes)
    written = sum(boxes.values())
    return Column(
        boxes=boxes,
        upper=upper,
        bonus=bonus,
        lower=written - upper,
        extra=extra,
        total=written + bonus + extra,
    )


# A move changes one block at most, and every move shows them all.
@lru_cache(maxsize=2048)
def _block(*sheets: tuple[tuple[tuple[Box, int], ...], int]) -> Block:
    return Block(columns=[_column(dict(boxes), extra) for boxes, extra in sheets])


def blocks_and_totals(sheets: Sequence[Sequence[rules.Sheet]]) -> tuple[list[Block], list[int]]:
    blocks = [_block(*[(tuple(s.boxes.items()), s.extra) for s in block]) for block in sheets]
    return blocks, [sum(column.total for column in block.columns) for block in blocks]


def view(match: rules.WuerfleState) -> WuerfleView:
    blocks, totals = blocks_and_totals(match.blocks)
    return WuerfleView(
        seat=match.seat,
        throws_left=0 if match.seat is None else match.throws_left,
        dice=match.dice,
        kept=match.kept,
        options=rules.options(match),
        totals=totals,
        blocks=blocks,
        column=None if match.any_column else match.game,
        round=match.round,
        rounds=match.rounds,
    )
