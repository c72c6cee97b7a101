"""Whose table it is, and handing on the owner's and the host's role. Pure."""

from dataclasses import replace

from tischle.refusal import Refusal
from tischle.table.model import codes, refusals
from tischle.table.model.events import OwnerChanged
from tischle.table.model.people import seniority
from tischle.table.model.presence import Attendance
from tischle.table.model.table import Change, OwnerLink, Table
from tischle.table.rules import members, seating

LINK_MARK = "#owner="


def with_new_link(table: Table, seed: str | None = None) -> tuple[Table, str]:
    """The table with a link in place of its last, and the link's key: random without a `seed`."""
    key = codes.new_token(f"{table.id}/owner", seed)
    return table.but(owner_link=OwnerLink(key_hash=codes.digest(key))), key


def with_link_to_keep(table: Table, key: str) -> Change:
    """The owner has asked for a link. It ends when they hand the table on."""
    return Change(table.but(owner_link=OwnerLink(key_hash=codes.digest(key), used=True)))


def link(table_url: str, key: str) -> str:
    return table_url.partition("#")[0] + LINK_MARK + key


def opens(table: Table, key: str) -> bool:
    return table.owner_link is not None and table.owner_link.key_hash == codes.digest(key)


def claim(table: Table, player_id: str, key: str) -> Change | Refusal:
    if table.owner_link is None or not opens(table, key):
        return refusals.WRONG_OWNER_LINK
    table = table.but(owner_link=table.owner_link.but(used=True))
    if table.owner == player_id:
        return Change(table)
    return Change(table.but(owner=player_id, host_chosen=False), [OwnerChanged(player=player_id)])


def pass_host(table: Table, member_id: str, here: Attendance) -> Change | Refusal:
    if isinstance(heir := members.at_table(table, member_id), Refusal):
        return heir
    if heir.id == table.host:
        return Change(table)
    passed = seating.pass_host(table, heir.id, "handed")
    return replace(passed, table=passed.table.but(host_chosen=table.owner in here.online))


def _passed(table: Table, heir: str | None) -> Table:
    # Whoever has used the link must not take back what they have handed on.
    link = None if table.owner_link and table.owner_link.used else table.owner_link
    return table.but(owner=heir, owner_link=link, host_chosen=False)


def pass_owner(table: Table, member_id: str, here: Attendance) -> Change | Refusal:
    if isinstance(heir := members.at_table(table, member_id), Refusal):
        return heir
    if heir.id == table.owner:
        return Change(table)
    change = Change(_passed(table, heir.id))
    # An heir who is not there becomes host on arriving, as any owner does.
    if heir.id in here.online and heir.id != table.host:
        change = seating.pass_host(change.table, heir.id, "owner")
    return replace(change, events=[OwnerChanged(player=heir.id), *change.events])


def with_an_owner(change: Change, here: Attendance) -> Change:
    """A table that has none, or has just lost its own, goes to its longest-standing person."""
    table = change.table
    people = table.people
    heir = min(people, key=lambda who: (who not in here.online, seniority(who)), default=None)
    if table.owner in people or table.owner == heir:
        return change
    told = [OwnerChanged(player=heir)] if heir and table.owner else []
    return replace(change, table=_passed(table, heir), events=[*change.events, *told])
