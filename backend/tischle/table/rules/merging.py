"""Two members turn out to be one person. Pure."""

from tischle.refusal import Refusal
from tischle.table.model import refusals
from tischle.table.model.events import Merged, SeatGiven
from tischle.table.model.people import Device, Seat
from tischle.table.model.presence import Attendance
from tischle.table.model.table import Change, Table
from tischle.table.rules import devices, lineup, members


def merge(
    table: Table, gone_id: str, into: str, sender: Device, here: Attendance
) -> Change | Refusal:
    """`into` gets the other's devices, and the other's past matches read as theirs."""
    if gone_id == into:
        return refusals.SAME_MEMBER
    if isinstance(gone := members.find(table, gone_id), Refusal):
        return gone
    if isinstance(kept := members.find(table, into), Refusal):
        return kept
    if table.match and None not in (table.seat_of(gone_id), table.seat_of(into)):
        if table.phase == "playing":
            return refusals.BOTH_SEATED
        # A finished match cannot show one person in two seats.
        table = lineup.lobby(table, here)
    if any(members.seat_in_use(table, who, sender.member, here) for who in (gone_id, into)):
        return refusals.SEAT_IN_USE

    present = [it for it in (gone, kept) if it.id in table.people]
    runner = max(kept, gone, key=lambda it: (it.last_day or "", it.days_in_a_row))
    kept = kept.but(
        status="active" if gone.status == "active" else kept.status,
        seen_on=max(kept.seen_on, gone.seen_on),
        played=kept.played or gone.played,
        last_day=runner.last_day,
        days_in_a_row=runner.days_in_a_row,
        gone_home=all(it.gone_home for it in present),
    )
    table = devices.attach(table, table.devices_of(gone_id), into, sender.token_hash)
    table = as_one(table.with_member(kept), gone_id, into)
    return Change(
        members.erase(table, gone_id, "merged", into), [Merged(player=gone_id, into=into)]
    )


def give_seat(
    table: Table, member_id: str, to: str, sender: Device, here: Attendance
) -> Change | Refusal:
    """The devices of someone who joined anew replace those of the member who they were."""
    if isinstance(member := members.at_table(table, member_id), Refusal):
        return member
    if isinstance(holder := members.at_table(table, to), Refusal):
        return holder
    if member_id == to or (table.seat_of(to) is not None and table.phase != "lobby"):
        return refusals.NOT_A_WATCHER
    if members.seat_in_use(table, member_id, sender.member, here):
        return refusals.SEAT_IN_USE
    table = devices.lose(table, table.devices_of(member_id), "given_away")
    table = devices.attach(table, table.devices_of(to), member_id)
    # If that was a wrong pick, they can be let in again as who they were.
    table = table.with_member(holder.but(status="left")).with_member(member.but(gone_home=False))
    given = SeatGiven(player=member_id, name=member.name, joined_as=holder.name)
    return Change(as_one(table, to, member_id), [given])


def as_one(table: Table, gone: str, kept: str) -> Table:
    """`kept` takes over the other's roles and has one place: a seat, if either had one."""
    table = table.but(
        host=kept if table.host == gone else table.host,
        owner=kept if table.owner == gone else table.owner,
    )
    places = [place for who in (kept, gone) if (place := table.place_of(who))]
    if not places:
        return table
    is_here = gone in table.people or kept in table.people
    best = max(places, key=lambda place: isinstance(place, Seat))
    table = table.without_places([place.id for place in places if place is not best])
    if isinstance(best, Seat):
        seat = best.but(id=kept, left=not is_here)
        return table.with_seats([seat if it is best else it for it in table.seats])
    watcher = best.but(id=kept, asks_for=None)
    return table.but(watchers=[watcher if it is best else it for it in table.watchers])
