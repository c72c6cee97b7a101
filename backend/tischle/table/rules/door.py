"""Who gets in: joining, knocking, and asking to be let in as a member. Pure."""

from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from tischle.model import Model
from tischle.refusal import Refusal
from tischle.table.model import codes, names, refusals
from tischle.table.model.document import Change, Device, Found, Knock, Lookup, Player, Table
from tischle.table.model.events import Admitted, DoorSet
from tischle.table.model.seal import Seal
from tischle.table.model.views import Door, Outside
from tischle.table.rules import members, ownership, seating

MOST_KNOCKS = 30
KNOCK_WAITS = 900.0

IfKnown: TypeAlias = Literal["new", "ask", "claim"]


@dataclass(frozen=True, slots=True)
class Arrival:
    """A request to join."""

    name: str
    seal: Seal | None
    device: Device
    request: str
    if_known: IfKnown = "new"
    owner_key: str | None = None
    former_tokens: frozenset[str] = frozenset()


def outside(table: Table, token_hash: str | None) -> Outside | None:
    """For a token that holds no place."""
    if table.knock_of(token_hash):
        return "knocking"
    return None if table.door == "open" or is_screen(table, token_hash) else "shut_out"


def is_screen(table: Table, token_hash: str | None) -> bool:
    return token_hash == codes.digest(codes.screen_key(table.id, table.screen_links))


def arrive(
    table: Table, arrival: Arrival, online: frozenset[str], now: float
) -> Change | Lookup | Refusal:
    if (name := names.clean(arrival.name)) is None:
        return refusals.NAME_BLANK
    owns = arrival.owner_key is not None and ownership.opens(table, arrival.owner_key)
    if table.door == "closed" and not owns:
        return refusals.DOOR_CLOSED
    barred = not arrival.former_tokens.isdisjoint(table.barred)

    def knowing(member: Found | None) -> Change | Lookup | Refusal:
        if member and arrival.if_known == "ask":
            return refusals.NAME_KNOWN
        after, knock_id = seating.next_id(table)
        knock = Knock(
            id=knock_id,
            name=name,
            seal=arrival.seal or seating.default_seal(table, name),
            device=arrival.device,
            request=arrival.request,
            at=now,
            claims=member.player.id if member else None,
        )
        if owns or not (member or barred or table.door == "knock"):
            return _let_in(after, knock, member, online, now)
        if len(table.knocks) >= MOST_KNOCKS:
            return refusals.TOO_MANY_KNOCKS
        # The device will remember this token in place of the one that was removed.
        bars = [*table.barred, knock.device.token_hash] if barred else table.barred
        bars = bars[-members.DEAD_TOKENS_KEPT :]
        return Change(after.but(knocks=[*table.knocks, knock], barred=bars))

    if arrival.if_known == "new":
        return knowing(None)
    key = names.key(name)
    here = [Found(p, False) for p in table.players if not p.bot and names.key(p.name) == key]
    if here or not table.shelved:
        return knowing(here[0] if here else None)
    return Lookup(key, lambda found: knowing(found[0] if found else None))


def _let_in(
    table: Table, knock: Knock, member: Found | None, online: frozenset[str], now: float
) -> Change | Refusal:
    person = member.player if member else Player(id=knock.id, name=knock.name, seal=knock.seal)
    person = members.with_devices(person, [knock.device]).but(joined_with=knock.request)
    table = table.but(barred=[it for it in table.barred if it != knock.device.token_hash])
    if (present := table.player(person.id)) and not present.left:
        return Change(members.revised(table.with_player(person.but(gone_home=False))))
    return members.brought_in(table, Found(person, bool(member and member.shelved)), online, now)


def _without(table: Table, knocks: list[Knock]) -> Table:
    return table.but(knocks=[it for it in table.knocks if it not in knocks])


def _turned_away(
    table: Table, knocks: list[Knock], why: Literal["declined", "unanswered"]
) -> Table:
    return members.with_dead(_without(table, knocks), [it.device.token_hash for it in knocks], why)


def admit(
    table: Table, by: Player, knock_id: str, accept: bool, online: frozenset[str], now: float
) -> Change | Lookup | Refusal:
    knock = next((it for it in table.knocks if it.id == knock_id), None)
    if knock and knock.claims:
        if by.id not in (knock.claims, table.owner):
            return refusals.NOT_YOUR_CLAIM
    elif by.id not in (table.host, table.owner):
        return refusals.OWNER_OR_HOST_ONLY
    if knock is None:
        return refusals.NOT_KNOCKING
    if not accept:
        return Change(_turned_away(table, [knock], "declined"))

    def let_in(member: Found | None) -> Change | Refusal:
        change = _let_in(_without(table, [knock]), knock, member, online, now)
        told = Admitted(player=knock.claims or knock.id, new=member is None)
        return change if isinstance(change, Refusal) else replace(change, events=[told])

    return members.find(table, knock.claims, let_in) if knock.claims else let_in(None)


def withdraw(table: Table, knock: Knock) -> Change:
    return Change(_without(table, [knock]))


def set_door(table: Table, door: Door, now: float) -> Change:
    events: list[Model] = [DoorSet(door=door)] if door != table.door else []
    table = table.but(door=door)
    if door == "closed":
        table = _turned_away(table, table.knocks, "declined")
    for knock in table.knocks if door == "open" else []:
        if knock.claims or knock.device.token_hash in table.barred or not seating.has_room(table):
            continue
        if isinstance(let_in := _let_in(table, knock, None, frozenset(), now), Change):
            table = _without(let_in.table, [knock])
    return Change(table, events)


def renew_screen_link(table: Table) -> Change:
    return Change(members.revised(table.but(screen_links=table.screen_links + 1)))


def without_old_knocks(table: Table, now: float) -> Table:
    old = [knock for knock in table.knocks if now >= knock.at + KNOCK_WAITS]
    return _turned_away(table, old, "unanswered") if old else table
