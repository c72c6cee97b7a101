"""The match as pages see it. Würfle has no secrets, so everyone gets the same."""

from tischle.games.wuerfle import rules, scoring
from tischle.games.wuerfle.wire import Block, Column, WuerfleView
from tischle.model import remembers_last, unchecked

_as_column, _as_block, _as_view = unchecked(Column), unchecked(Block), unchecked(WuerfleView)


def _column(sheet: rules.Sheet) -> Column:
    upper, bonus = scoring.upper_sum(sheet.boxes), scoring.bonus(sheet.boxes)
    written = sum(sheet.boxes.values())
    return _as_column(
        boxes=sheet.boxes,
        upper=upper,
        bonus=bonus,
        lower=written - upper,
        extra=sheet.extra,
        total=written + bonus + sheet.extra,
    )


@remembers_last
def view(match: rules.Match) -> WuerfleView:
    blocks = [_as_block(columns=[_column(sheet) for sheet in block]) for block in match.blocks]
    return _as_view(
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
