"""The groups' reviews as one."""

from collections.abc import Sequence

from tischle.games.stichle import review as one_table
from tischle.games.stichle.groups.state import GroupsState
from tischle.games.stichle.wire import RoundNote, StichleReview


def review(state: GroupsState, notes: Sequence[RoundNote]) -> StichleReview:
    parts = [
        one_table.review(match, [note for note in notes if note.group == number])
        for number, match in enumerate(state.matches)
    ]
    return StichleReview(
        rounds=[it.but(group=number) for number, part in enumerate(parts) for it in part.rounds],
        summaries=state.by_seat(part.summaries for part in parts),
        bot_rounds=state.by_seat(part.bot_rounds for part in parts),
        groups=[group.seats for group in state.groups],
    )
