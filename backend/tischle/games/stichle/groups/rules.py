"""Each move goes to the mover's group, which plays by the rules of one table."""

from collections.abc import Sequence
from random import Random

from tischle.games.base import Outcome, TimeLeft
from tischle.games.stichle import feats, one_table, rules, timing, wire
from tischle.games.stichle.cards import Deck
from tischle.games.stichle.groups.state import Group, GroupsState, count, filled
from tischle.games.stichle.wire import InGroup, PadRow, StichleMove, StichleSettings
from tischle.model import Model
from tischle.refusal import Refusal


def start(settings: StichleSettings, seats: int, deck: Deck) -> Outcome[GroupsState]:
    """Nobody is dealt from `deck`. Its order, 272 bits of chance, seeds the draw and the decks."""
    if seats != filled(seats):
        raise ValueError(f"{seats} seats make no groups of one size; {filled(seats)} do.")
    rng, size = Random(" ".join(deck)), seats // count(seats)
    drawn = rng.sample(range(seats), seats)
    groups = [
        Group(seats=its, match=one_table.start(settings, size, rng.sample(deck, len(deck))).state)
        for its in sorted(sorted(drawn[at : at + size]) for at in range(0, seats, size))
    ]
    dealt = [InGroup(group=it.seats, event=wire.Dealt(round=1), onlookers=[]) for it in groups]
    return Outcome(GroupsState(groups=groups, pad=[]), dealt, seconds_to_show=rules.SHOW_DEAL)


def stop(state: GroupsState) -> GroupsState:
    return state.with_matches(map(rules.stop, state.matches))


def rounds(state: GroupsState) -> tuple[int, int]:
    """Of the group that is furthest."""
    return max(map(one_table.rounds, state.matches))


def finish_after(state: GroupsState, last_round: int | None) -> GroupsState:
    def set_for(group: Group) -> Group:
        match = one_table.finish_after(group.match, last_round)
        if group.spare_deck and match.round.number < len(match.sizes):
            return Group(seats=group.seats, match=rules.deal_next(match, group.spare_deck))
        return group.but(match=match)

    return state.but(groups=[set_for(group) for group in state.groups])


def keep_time(state: GroupsState, time: TimeLeft) -> GroupsState:
    people = [sum(time.speed.people[seat] for seat in group.seats) for group in state.groups]
    sizes = timing.refitted(list(zip(state.matches, people, strict=True)), time)
    if sizes is None:
        return state
    return state.with_matches(match.but(schedule=sizes) for match in state.matches)


def allowance(state: GroupsState, seat: int, time: TimeLeft) -> float | None:
    group = state.find(seat)[0]
    people = sum(time.speed.people[s] for s in group.seats)
    return timing.allowance(group.match, people, time, furthest=rounds(state)[0])


def hand_over(state: GroupsState, seat: int) -> GroupsState:
    group, place = state.find(seat)
    return state.with_group(group.but(match=feats.hand_over(group.match, place)))


def awaited(state: GroupsState) -> list[int]:
    return [group.seats[place] for group in state.groups for place in rules.awaited(group.match)]


def check(state: GroupsState, seat: int, move: StichleMove) -> Refusal | None:
    group, place = state.find(seat)
    return rules.check(group.match, place, move)


def draws(state: GroupsState, seat: int) -> bool:
    match = state.find(seat)[0].match
    return match.round.cards_held == 1 and match.round.number < len(match.schedule)


def totals(state: GroupsState) -> list[int]:
    return state.by_seat(map(rules.totals, state.matches))


def can_take_back(state: GroupsState, seat: int) -> bool:
    group, place = state.find(seat)
    return place in group.match.revocable


def take_back(state: GroupsState, seat: int) -> Outcome[GroupsState]:
    group, place = state.find(seat)
    return _at_the_table(state, group, rules.take_back(group.match, place))


def makes_final(state: GroupsState, seat: int) -> list[int]:
    group = state.find(seat)[0]
    return [group.seats[place] for place in rules.made_final(group.match)]


def make(
    state: GroupsState, seat: int, move: StichleMove, deck: Deck, own: bool
) -> Outcome[GroupsState]:
    group, place = state.find(seat)
    outcome = one_table.make(group.match, place, move, deck, own, alone=False)
    return _at_the_table(state, group, outcome, deck)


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
        InGroup(group=group.seats, event=_seated(event, group, state), onlookers=onlookers)
        for event in outcome.events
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


def _seated(event: Model, group: Group, state: GroupsState) -> Model:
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
    return event
