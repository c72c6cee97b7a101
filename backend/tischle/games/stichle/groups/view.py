"""What a seat may know of its group, and of the others."""

from tischle.games.base import Fields
from tischle.games.memo import remember_by_identity
from tischle.games.stichle import rules
from tischle.games.stichle import view as one_table
from tischle.games.stichle.groups.state import Group, GroupsState
from tischle.games.stichle.view import NO_FEATS
from tischle.games.stichle.wire import GroupProgress, RoundView, StichleView


@remember_by_identity
def _open_round(group: Group) -> RoundView:
    now, last = group.match.round, group.match.last_trick
    own = one_table.open_round(group.match)
    own |= {
        "winning": None if own["winning"] is None else group.seats[own["winning"]],
        "dealer": group.seats[now.dealer],
        "trick": group.seated_cards(now.trick),
        "last_trick": last and group.seated_trick(last),
    }
    return RoundView(**own)


@remember_by_identity
def _own_round(group: Group) -> Fields:
    return _open_round(group).model_dump() | {"group": group.seats}


@remember_by_identity
def _open_bids(state: GroupsState) -> list[int | None]:
    return state.by_seat(map(one_table.open_bids, state.matches))


def own_view(state: GroupsState, seat: int) -> Fields:
    group, place = state.find(seat)
    own = one_table.own_view(group.match, place)
    if "bids" in own:
        own["bids"] = group.entered(own["bids"], _open_bids(state))
    if "foreheads" in own:
        own["foreheads"] = group.entered(own["foreheads"], [None] * state.seats)
    elif group.match.forehead:
        own["foreheads"] = None
    if group is not state.groups[0]:
        own |= _own_round(group)
    if len(group.match.pad) < len(state.pad):
        own["pad"] = list(map(vars, state.pad[: len(group.match.pad)]))
    if not group.done:
        # No secret, but a phone has no use for it yet.
        own["group_views"] = None
    return own


def view(state: GroupsState) -> StichleView:
    first, rounds = state.groups[0], [match.round for match in state.matches]
    open_rounds = [_open_round(group) for group in state.groups]
    return StichleView(
        **vars(open_rounds[0]),
        schedule=first.match.sizes,
        fitted=first.match.fitted,
        hand=[],
        hand_sizes=state.by_seat([len(hand) for hand in now.hands] for now in rounds),
        bids=_open_bids(state),
        has_bid=state.by_seat([bid is not None for bid in now.bids] for now in rounds),
        taken=state.by_seat(now.taken for now in rounds),
        legal=[],
        totals=state.by_seat(map(rules.totals, state.matches)),
        pad=state.pad,
        feats=NO_FEATS,
        foreheads=[None] * state.seats if first.match.on_foreheads else None,
        group=first.seats,
        groups=[_progress(group) for group in state.groups],
        group_views=open_rounds,
    )


def _progress(group: Group) -> GroupProgress:
    number, scored = group.match.round.number, len(group.match.pad)
    return GroupProgress(seats=group.seats, round=number, scored=scored, done=group.done)
