"""Stichle behind the `Game` protocol."""

from collections.abc import Sequence
from random import Random
from typing import Any, TypeAlias, get_args

from pydantic import TypeAdapter

from tischle.games.base import (
    Duration,
    Fields,
    Game,
    Insight,
    MoveCount,
    Noted,
    Outcome,
    Rank,
    TimeLeft,
)
from tischle.games.stichle import (
    bots,
    cards,
    groups,
    master,
    one_table,
    review,
    rules,
    timing,
    wire,
)
from tischle.games.stichle.cards import Deck
from tischle.games.stichle.groups.state import LARGEST, MOST_SEATS, GroupsState, count, filled
from tischle.games.stichle.groups.view import show
from tischle.games.stichle.mode import Mode
from tischle.games.stichle.rules import StichleState
from tischle.games.stichle.view import Knowledge
from tischle.games.stichle.wire import StichleMove, StichleSettings, StichleView
from tischle.model import Model
from tischle.refusal import Refusal

State: TypeAlias = StichleState | GroupsState

_ONE_TABLE: Mode[StichleState] = one_table
_GROUPS: Mode[GroupsState] = groups


def _mode(state: State) -> Mode[Any]:
    return _GROUPS if type(state) is GroupsState else _ONE_TABLE


def _shuffled(specials: Sequence[cards.Special], rng: Random) -> Deck:
    deck = cards.deck_with(specials)
    return rng.sample(deck, len(deck))


class Stichle(Game[StichleSettings, Any, StichleMove, Deck, Knowledge]):
    name = "stichle"
    min_seats = 3
    max_seats = LARGEST
    settings_type = StichleSettings
    state_type = StichleState
    view_type = StichleView
    event_types = (*get_args(wire.RoundEvent), wire.InGroup)
    moves = TypeAdapter(StichleMove)
    note_type = wire.RoundNote
    review_type = wire.StichleReview

    def read_state(self, fields: Fields) -> State:
        return (GroupsState if "groups" in fields else StichleState).model_validate(fields)

    def seat_limits(self, settings: StichleSettings) -> tuple[int, int]:
        return self.min_seats, MOST_SEATS if settings.groups else self.max_seats

    def seats_needed(self, settings: StichleSettings, seated: int) -> int:
        return max(self.min_seats, filled(seated) if settings.groups else seated)

    def remedies(self, settings: StichleSettings) -> Sequence[Fields]:
        return () if settings.groups else ({"groups": True},)

    def draw_start(self, rng: Random) -> Deck:
        return _shuffled((), rng)

    def draw_start_for(self, settings: StichleSettings, seats: int, rng: Random) -> Deck:
        return _shuffled(settings.specials, rng)

    def start(self, settings: StichleSettings, seats: int, chance: Deck) -> Outcome[Any]:
        return (_GROUPS if settings.groups else _ONE_TABLE).start(settings, seats, chance)

    def stop(self, state: State) -> Any:
        return _mode(state).stop(state)

    def rounds(self, state: State) -> tuple[int, int]:
        return _mode(state).rounds(state)

    def finish_after(self, state: State, last_round: int | None) -> Any:
        return _mode(state).finish_after(state, last_round)

    def duration(self, settings: StichleSettings, seats: int) -> Duration:
        number = count(seats) if settings.groups else 1
        sizes = rules.schedule(settings.length, seats // number, settings.specials)
        return timing.GroupDuration(
            timing.turns(sizes),
            timing.showing(sizes, seats // number),
            timing.PERSON_TURN,
            groups=number,
            minutes=settings.minutes,
        )

    def keep_time(self, state: State, time: TimeLeft) -> Any:
        return _mode(state).keep_time(state, time)

    def allowance(self, state: State, seat: int, time: TimeLeft) -> float | None:
        return _mode(state).allowance(state, seat, time)

    def hand_over(self, state: State, seat: int) -> Outcome[Any]:
        return Outcome(_mode(state).hand_over(state, seat))

    def awaited(self, state: State) -> Sequence[int]:
        return _mode(state).awaited(state)

    def check(self, state: State, seat: int, move: StichleMove) -> Refusal | None:
        return _mode(state).check(state, seat, move)

    def draw(self, state: StichleState, move: StichleMove, rng: Random) -> Deck:
        """Without groups it does not matter whose move it is."""
        return self.draw_for(state, 0, move, rng)

    def draw_for(self, state: State, seat: int, move: StichleMove, rng: Random) -> Deck:
        return _shuffled(state.specials, rng) if _mode(state).draws(state, seat) else ()

    def apply(self, state: State, seat: int, move: StichleMove, chance: Deck) -> Outcome[Any]:
        return _mode(state).make(state, seat, move, chance, True)

    def stand_in(self, state: State, seat: int, move: StichleMove, chance: Deck) -> Outcome[Any]:
        return _mode(state).make(state, seat, move, chance, False)

    def can_take_back(self, state: State, seat: int) -> bool:
        return _mode(state).can_take_back(state, seat)

    def take_back(self, state: State, seat: int) -> Outcome[Any]:
        return _mode(state).take_back(state, seat)

    def makes_final(self, state: State, seat: int) -> Sequence[int]:
        return _mode(state).makes_final(state, seat)

    def totals(self, state: State) -> Sequence[int]:
        return _mode(state).totals(state)

    def insights(self, state: State, notes: Sequence[Noted[Any]]) -> Sequence[Insight]:
        if isinstance(state, GroupsState):
            return state.by_seat(map(review.insights, state.matches))
        return review.insights(state)

    def count_moves(
        self, state: State, notes: Sequence[Noted[Any]], seat: int, stand_in_moves: int
    ) -> MoveCount | None:
        group = 0
        if isinstance(state, GroupsState):
            group = next(at for at, it in enumerate(state.groups) if seat in it.seats)
            state, seat = state.groups[group].match, state.groups[group].seats.index(seat)
        rounds = [noted.note for noted in notes if noted.note.group == group]
        return review.count_moves(state, rounds, seat, stand_in_moves)

    def view(self, state: State, seat: int | None) -> StichleView:
        return _mode(state).view(state, seat)

    def own_fields(self, state: State, seat: int) -> Fields:
        return _mode(state).own_fields(state, seat)

    def show(self, event: Model, seat: int | None) -> Model | None:
        """Events hold only what everyone may know, but a group's don't concern everyone."""
        return show(event, seat) if type(event) is wire.InGroup else event

    def knowledge(self, state: State, seat: int) -> Knowledge:
        return _mode(state).knowledge(state, seat)

    def decide(self, knowledge: Knowledge, rank: Rank, rng: Random) -> StichleMove:
        return bots.decide(knowledge, rank, rng)

    def warm(self) -> None:
        super().warm()
        master.warm()

    def review(self, state: State, notes: Sequence[Noted[wire.RoundNote]]) -> wire.StichleReview:
        return _mode(state).review(state, [noted.note for noted in notes])
