"""How much of a match is a person's own doing, and so what it can earn them. Pure."""

from collections.abc import Sequence

from tischle.games.base import MoveCount
from tischle.table.model.document import Table
from tischle.table.model.views import Result


def move_counts(table: Table) -> list[MoveCount | None]:
    """For each seat of the table's match; None for a bot's."""
    assert table.match is not None
    counts: list[MoveCount | None] = []
    for seat, (player, turn) in enumerate(zip(table.seats, table.match.turns, strict=True)):
        stand_in = turn.stand_in_moves
        if player.left and seat not in table.match.latecomers:
            # The bot that played on for them was a stand-in too.
            stand_in = turn.moves - turn.taken_back - turn.own_moves
        counts.append(
            None if player.bot and not player.left else MoveCount(turn.own_moves, stand_in)
        )
    return counts


def credited(result: Result, counts: Sequence[MoveCount | None]) -> Result:
    """The result, with those named who made none or too few of their own moves."""
    known = {seat: count for seat, count in enumerate(counts) if count}
    # Someone whose turn never came before an early end was not absent.
    absent = [s for s, it in known.items() if not it.own and (it.stand_in or not result.cut_short)]
    stood_in = [s for s, it in known.items() if 0 < it.own < it.stand_in]
    return result.but(absent=absent, stood_in=stood_in)
