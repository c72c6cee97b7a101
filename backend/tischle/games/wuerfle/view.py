"""The match as pages see it. Taking turns has no secrets, so everyone gets the same."""

from functools import lru_cache

from tischle.games.wuerfle import rules, scoring
from tischle.games.wuerfle.wire import Block, Box, Column, WuerfleView


def column(boxes: dict[Box, int], extra: int) -> Column:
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
def _block(*sheets: tuple[tuple[tuple[Box, int], ...], int]) -> tuple[Block, int]:
    columns = [column(dict(boxes), extra) for boxes, extra in sheets]
    return Block(columns=columns), sum(it.total for it in columns)


def view(match: rules.WuerfleState) -> WuerfleView:
    blocks = [_block(*[(tuple(s.boxes.items()), s.extra) for s in it]) for it in match.blocks]
    seat = match.seat
    return WuerfleView(
        seat=seat,
        throws_left=0 if seat is None else match.throws_left,
        dice=match.dice,
        kept=match.kept,
        options=rules.options(match),
        totals=[total for _, total in blocks],
        blocks=[block for block, _ in blocks],
        column=None if match.any_column else match.game,
        round=match.round,
        rounds=match.rounds,
    )
