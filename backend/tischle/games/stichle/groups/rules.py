"""Each move goes to the mover's group, which plays by the rules of one table."""

from collections.abc import Sequence
from random import Random

from tischle.games.base import (
    Addressed,
    Chance,
    Duration,
    Event,
    Fields,
    KeepsTime,
    Outcome,
    Rules,
    TakesBack,
    TimeLeft,
)
from tischle.games.stichle import feats, one_table, rules, timing, wire
from tischle.games.stichle.cards import Deck
from tischle.games.stichle.groups import view
from tischle.games.stichle.groups.state import MOST_SEATS, Group, GroupsState, count, filled
from tischle.games.stichle.view import Knowledge
from tischle.games.stichle.wire import (
    InGroup,
    PadRow,
    RoundEvent,
    StichleMove,
    StichleSettings,
    StichleView,
)
from tischle.refusal import Refusal

ONE_TABLE = one_table.OneTable()


class InGroups(
    Rules[StichleSettings, GroupsState, StichleMove], TakesBack[GroupsState], KeepsTime[GroupsState]
):
    state_type = GroupsState
    min_seats, max_seats = ONE_TABLE.min_seats, MOST_SEATS

    def seats_needed(self, seated: int) -> int:
        return max(self.min_seats, filled(seated))

    def duration(self, settings: StichleSettings, seats: int) -> Duration:
        return timing.duration(settings, seats, count(seats))

    def draw_start(self, settings: StichleSettings, seats: int, rng: Random) -> Deck:
        return one_table.shuffled(settings.specials, rng)

    def start(self, settings: StichleSettings, seats: int, chance: Chance) -> Outcome[GroupsState]:
        """Nobody is dealt from this deck. Its order, 272 random bits, seeds the draw and decks."""
        if seats != filled(seats):
            raise ValueError(f"{seats} seats make no groups of one size; {filled(seats)} do.")
        rng, size = Random(" ".join(chance)), seats // count(seats)
        drawn = rng.sample(range(seats), seats)
        groups = [
            Group(
                seats=its,
                match=ONE_TABLE.start(settings, size, rng.sample(chance, len(chance))).state,
            )
            for its in sorted(sorted(drawn[at : at + size]) for at in range(0, seats, size))
        ]
        dealt = [it for group in groups for it in _told(wire.Dealt(round=1), group, [])]
        return Outcome(GroupsState(groups=groups, pad=[]), dealt, seconds_to_show=rules.SHOW_DEAL)

    def stop(self, state: GroupsState) -> GroupsState:
        return state.with_matches(map(rules.stop, state.matches))

    def rounds(self, state: GroupsState) -> tuple[int, int]:
        """Of the group that is furthest."""
        return max(map(ONE_TABLE.rounds, state.matches))

    def finish_after(self, state: GroupsState, last_round: int | None) -> GroupsState:
        def set_for(group: Group) -> Group:
            match = ONE_TABLE.finish_after(group.match, last_round)
            if group.spare_deck and match.round.number < len(match.sizes):
                return Group(seats=group.seats, match=rules.deal_next(match, group.spare_deck))
            return group.but(match=match)

        return state.but(groups=[set_for(group) for group in state.groups])

    def keep_time(self, state: GroupsState, time: TimeLeft) -> GroupsState:
        people = [sum(time.speed.people[seat] for seat in group.seats) for group in state.groups]
        sizes = timing.refitted(list(zip(state.matches, people, strict=True)), time)
        if sizes is None:
            return state
        return state.with_matches(match.but(schedule=sizes) for match in state.matches)

    def allowance(self, state: GroupsState, seat: int, time: TimeLeft) -> float | None:
        group = state.find(seat)[0]
        people = sum(time.speed.people[s] for s in group.seats)
        return timing.allowance(group.match, people, time, furthest=self.rounds(state)[0])

    def hand_over(self, state: GroupsState, seat: int) -> Outcome[GroupsState]:
        group, place = state.find(seat)
        return Outcome(state.with_group(group.but(match=feats.hand_over(group.match, place))))

    def awaited(self, state: GroupsState) -> list[int]:
        return [
            group.seats[place] for group in state.groups for place in rules.awaited(group.match)
        ]

    def legal(self, state: GroupsState, seat: int) -> list[StichleMove]:
        group, place = state.find(seat)
        return rules.legal(group.match, place)

    def check(self, state: GroupsState, seat: int, move: StichleMove) -> Refusal | None:
        group, place = state.find(seat)
        return rules.check(group.match, place, move)

    def draw(self, state: GroupsState, seat: int, move: StichleMove, rng: Random) -> Deck:
        match = state.find(seat)[0].match
        deals = match.round.cards_held == 1 and match.round.number < len(match.schedule)
        return one_table.shuffled(match.specials, rng) if deals else ()

    def totals(self, state: GroupsState) -> list[int]:
        return state.by_seat(map(rules.totals, state.matches))

    def can_take_back(self, state: GroupsState, seat: int) -> bool:
        group, place = state.find(seat)
        return place in group.match.revocable

    def take_back(self, state: GroupsState, seat: int) -> Outcome[GroupsState]:
        group, place = state.find(seat)
        return _at_the_table(state, group, rules.take_back(group.match, place))

    def makes_final(self, state: GroupsState, seat: int) -> list[int]:
        group = state.find(seat)[0]
        return [group.seats[place] for place in rules.made_final(group.match)]

    def apply(
        self,
        state: GroupsState,
        seat: int,
        move: StichleMove,
        chance: Chance,
        stand_in: bool = False,
    ) -> Outcome[GroupsState]:
        group, place = state.find(seat)
        outcome = one_table.make(group.match, place, move, chance, own=not stand_in, alone=False)
        return _at_the_table(state, group, outcome, chance)

    def view(self, state: GroupsState) -> StichleView:
        return view.view(state)

    def own_view(self, state: GroupsState, seat: int) -> Fields:
        return view.own_view(state, seat)

    def knowledge(self, state: GroupsState, seat: int) -> Knowledge:
        """To a bot, its group is the whole table."""
        group, place = state.find(seat)
        return ONE_TABLE.knowledge(group.match, place)


def _told(event: RoundEvent, group: Group, onlookers: list[int]) -> list[Addressed]:
    """A group's events are no secret, but they don't concern those who play in another."""
    wrapped = InGroup(group=group.seats, event=event, onlookers=onlookers)
    return [Addressed(event, group.seats), Addressed(wrapped, [None, *onlookers])]


def _at_the_table(
    state: GroupsState, before: Group, outcome: Outcome[rules.StichleState], deck: Deck = ()
) -> Outcome[GroupsState]:
    """What a step of one group means for the whole table."""
    group = before.but(match=outcome.state)
    if group.done and deck:
        group = group.but(spare_deck=list(deck))
    onlookers = [seat for other in state.groups if other.done for seat in other.seats]
    state = state.with_group(group)
    if len(group.match.pad) > len(before.match.pad):
        state = state.but(pad=_with_last_row(state, group))
    if all(each.done for each in state.groups):
        state = state.with_matches(feats.finished(match, state.pad) for match in state.matches)
    events = [
        it
        for event in outcome.events
        for it in _told(_seated(event, group, state), group, onlookers)
    ]
    notes = [note.but(group=_number(state, group)) for note in outcome.notes]
    seconds = outcome.seconds_to_show
    return Outcome(state, events, seconds_to_show=seconds, notes=notes, shown_to=group.seats)


def _number(state: GroupsState, group: Group) -> int:
    return [each.seats for each in state.groups].index(group.seats)


def _with_last_row(state: GroupsState, group: Group) -> Sequence[PadRow]:
    at, own = len(group.match.pad) - 1, group.match.pad[-1]
    columns = {
        name: group.entered(
            values, getattr(state.pad[at], name) if at < len(state.pad) else [0] * state.seats
        )
        for name, values in own
        if name != "cards"
    }
    return [*state.pad[:at], own.but(**columns), *state.pad[at + 1 :]]


def _seated(event: Event, group: Group, state: GroupsState) -> RoundEvent:
    """An event of the group's match, with the table's seats for its places."""
    match event:
        case wire.TrumpChosen() | wire.BidMade() | wire.BidTakenBack() | wire.Played():
            return event.but(seat=group.seats[event.seat])
        case wire.BidsShown():
            return event.but(bids=group.entered(event.bids, [0] * state.seats))
        case wire.TrickTaken():
            return event.but(trick=group.seated_trick(event.trick))
        case wire.RoundScored():
            return event.but(row=state.pad[event.round - 1])
    assert isinstance(event, wire.Dealt)
    return event
