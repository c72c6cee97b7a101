"""The description of Stichle."""

from collections.abc import Sequence
from typing import get_args

from pydantic import TypeAdapter

from tischle.games.base import AnyRules, Game, Insight, MoveCount, Noted, Reviews
from tischle.games.stichle import review, wire
from tischle.games.stichle.bots import CardBots
from tischle.games.stichle.daily import DailyCards
from tischle.games.stichle.groups import review as groups_review
from tischle.games.stichle.groups.rules import InGroups
from tischle.games.stichle.groups.state import GroupsState
from tischle.games.stichle.one_table import OneTable
from tischle.games.stichle.rules import StichleState


class CardReviews(Reviews):
    review_type = wire.StichleReview
    asks_master = True

    def review(
        self,
        rules: AnyRules,
        state: StichleState | GroupsState,
        notes: Sequence[Noted[wire.RoundNote]],
    ) -> wire.StichleReview:
        rounds = [noted.note for noted in notes]
        if isinstance(state, GroupsState):
            return groups_review.review(state, rounds)
        return review.review(state, rounds)

    def insights(
        self,
        rules: AnyRules,
        state: StichleState | GroupsState,
        notes: Sequence[Noted[wire.RoundNote]],
    ) -> list[Insight]:
        if isinstance(state, GroupsState):
            return state.by_seat(map(review.insights, state.matches))
        return review.insights(state)

    def count_moves(
        self,
        rules: AnyRules,
        state: StichleState | GroupsState,
        notes: Sequence[Noted[wire.RoundNote]],
        seat: int,
        stood_in: int,
    ) -> MoveCount | None:
        number = 0
        if isinstance(state, GroupsState):
            group, seat = state.find(seat)
            number, state = state.groups.index(group), group.match
        rounds = [noted.note for noted in notes if noted.note.group == number]
        return review.count_moves(state, rounds, seat, stood_in)


STICHLE = Game(
    name="stichle",
    title="Stichle",
    settings_type=wire.StichleSettings,
    moves=TypeAdapter(wire.StichleMove),
    view_type=wire.StichleView,
    event_types=(*get_args(wire.RoundEvent), wire.InGroup),
    note_type=wire.RoundNote,
    modes={"one_table": OneTable(), "groups": InGroups()},
    mode_of=lambda settings: "groups" if settings.groups else "one_table",
    remedies=lambda settings: () if settings.groups else ({"groups": True},),
    length_settings=("length",),
    daily=DailyCards(),
    bots=CardBots(),
    reviews=CardReviews(),
)
