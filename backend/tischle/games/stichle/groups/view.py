"""What a seat may know of its group, and of the others."""

from tischle.games.base import Fields
from tischle.games.stichle import view as one_table
from tischle.games.stichle.groups.rules import totals
from tischle.games.stichle.groups.state import Group, GroupsState
from tischle.games.stichle.view import NO_FEATS, Knowledge
from tischle.games.stichle.wire import GroupProgress, InGroup, RoundView, StichleView
from tischle.model import Model


def _open_round(group: Group) -> Fields:
    now, last = group.match.round, group.match.last_trick
    own = one_table.open_round(group.match)
    return own | {
        "winning": None if own["winning"] is None else group.seats[own["winning"]],
        "dealer": group.seats[now.dealer],
        "trick": group.seated_cards(now.trick),
        "last_trick": last and group.seated_trick(last),
    }


def _open_bids(state: GroupsState) -> list[int | None]:
    return state.by_seat(map(one_table.open_bids, state.matches))


def own_fields(state: GroupsState, seat: int) -> Fields:
    group, place = state.find(seat)
    own = one_table.own_fields(group.match, place)
    if "bids" in own:
        own["bids"] = group.entered(own["bids"], _open_bids(state))
    if "foreheads" in own:
        own["foreheads"] = group.entered(own["foreheads"], [None] * state.seats)
    elif group.match.forehead:
        own["foreheads"] = None
    if group is not state.groups[0]:
        own |= _open_round(group) | {"group": group.seats}
    if len(group.match.pad) < len(state.pad):
        own["pad"] = state.pad[: len(group.match.pad)]
    if not group.done:
        # No secret, but a phone has no use for it yet.
        own["group_views"] = None
    return own


def view(state: GroupsState, seat: int | None) -> StichleView:
    first, rounds = state.groups[0], [match.round for match in state.matches]
    open_rounds = [_open_round(group) for group in state.groups]
    watched = StichleView(
        **open_rounds[0],
        schedule=first.match.sizes,
        fitted=first.match.fitted,
        hand=[],
        hand_sizes=state.by_seat([len(hand) for hand in now.hands] for now in rounds),
        bids=_open_bids(state),
        has_bid=state.by_seat([bid is not None for bid in now.bids] for now in rounds),
        taken=state.by_seat(now.taken for now in rounds),
        legal=[],
        totals=totals(state),
        pad=state.pad,
        feats=NO_FEATS,
        foreheads=[None] * state.seats if first.match.on_foreheads else None,
        group=first.seats,
        groups=[_progress(group) for group in state.groups],
        group_views=[RoundView(**fields) for fields in open_rounds],
    )
    return watched if seat is None else watched.but(**own_fields(state, seat))


def _progress(group: Group) -> GroupProgress:
    number, scored = group.match.round.number, len(group.match.pad)
    return GroupProgress(seats=group.seats, round=number, scored=scored, done=group.done)


def show(event: InGroup, seat: int | None) -> Model | None:
    if seat in event.group:
        return event.event
    return event if seat is None or seat in event.onlookers else None


def knowledge(state: GroupsState, seat: int) -> Knowledge:
    """To a bot, its group is the whole table."""
    group, place = state.find(seat)
    return one_table.knowledge(group.match, place)
