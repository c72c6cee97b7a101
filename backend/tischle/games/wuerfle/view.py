"""The match as pages see it. Würfle has no secrets, so everyone gets the same."""

from tischle.games.wuerfle import rules, scoring
from tischle.games.wuerfle.wire import Block, Column, WuerfleView


def _column(sheet: rules.Sheet) -> Column:
    upper, bonus = scoring.upper_sum(sheet.boxes), scoring.bonus(sheet.boxes)
    written = sum(sheet.boxes.values())
    return Column(
        boxes=sheet.boxes,
        upper=upper,
        bonus=bonus,
        lower=written - upper,
        extra=sheet.extra,
        total=written + bonus + sheet.extra,
    )


def view(match: rules.WuerfleState) -> WuerfleView:
    blocks = [Block(columns=[_column(sheet) for sheet in block]) for block in match.blocks]
    return WuerfleView(
        seat=match.seat,
        throws_left=0 if match.seat is None else match.throws_left,
        dice=match.dice,
        kept=match.kept,
        options=rules.options(match),
        totals=[sum(column.total for column in block.columns) for block in blocks],
        blocks=blocks,
        column=None if match.any_column else match.game,
        round=match.round,
        rounds=match.rounds,
    )
