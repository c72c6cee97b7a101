"""Who gets in: joining, knocking, and asking to be let in as a member. Pure."""

from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from tischle.model import Model
from tischle.refusal import Refusal
from tischle.table.model import codes, names, refusals
from tischle.table.model.commands import ClaimOwner, Command, Leave, LeaveForToday, UseInvite
from tischle.table.model.document import Change, Device, Found, Knock, Lookup, Player, Table
from tischle.table.model.events import Admitted, DoorSet
from tischle.table.model.seal import Seal, seal_for
from tischle.table.model.views import Door
from tischle.table.rules import access, members, ownership, seating

MOST_KNOCKS = 30
MOST_SCREENS = 16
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
    invite: str | None = None
    owner_key: str | None = None
    former_tokens: frozenset[str] = frozenset()


def arrive(
    table: Table, arrival: Arrival, online: frozenset[str], now: float
) -> Change | Lookup | Refusal:
    if (name := names.clean(arrival.name)) is None:
        return refusals.NAME_BLANK
    owns = arrival.owner_key is not None and ownership.opens(table, arrival.owner_key)
    if table.door == "closed" and not owns:
        return refusals.DOOR_CLOSED
    barred = not arrival.former_tokens.isdisjoint(table.barred)
    invited = access.walks_in(table, arrival.invite and codes.digest(arrival.invite), now)
    # A stranger must not learn by trying which names are in use.
    may_know = owns or invited or table.door != "link"

    def knowing(namesake: Found | None) -> Change | Lookup | Refusal:
        if namesake and arrival.if_known == "ask" and may_know:
            return refusals.NAME_KNOWN
        member = namesake if arrival.if_known == "claim" else None
        after, knock_id = seating.next_id(table)
        # One that avoids the seals at the table would tell a stranger about them.
        seal = seating.default_seal(table, name) if may_know else seal_for(name, [])
        knock = Knock(
            id=knock_id,
            name=name,
            seal=arrival.seal or seal,
            device=arrival.device,
            request=arrival.request,
            at=now,
            claims=member.player.id if member else None,
            removed=barred or bool(namesake and namesake.player.removed),
        )
        if owns and members.seat_in_use(table, knock.claims, table.owner, online):
            return refusals.SEAT_IN_USE
        if owns or (invited and not member and not barred):
            return _let_in(after, knock, member, online, now)
        # The device will remember this token in place of the one that was removed.
        bars = [*table.barred, knock.device.token_hash] if barred else table.barred
        return _waiting(after.but(barred=bars[-members.DEAD_TOKENS_KEPT :]), knock)

    key = names.key(name)
    here = [Found(p, False) for p in table.players if not p.bot and names.key(p.name) == key]
    if here or not table.shelved:
        return knowing(here[0] if here else None)
    return Lookup(key, lambda found: knowing(found[0] if found else None))


def knock_as_screen(table: Table, token_hash: str, now: float) -> Change | Refusal:
    if table.door == "closed":
        return refusals.DOOR_CLOSED
    table, knock_id = seating.next_id(table)
    device, seal = Device(token_hash=token_hash), seal_for(token_hash, [])
    knock = Knock(id=knock_id, name="", seal=seal, device=device, request="", at=now, screen=True)
    return _waiting(table, knock)


def _waiting(table: Table, knock: Knock) -> Change | Refusal:
    if len(table.knocks) >= MOST_KNOCKS:
        return refusals.TOO_MANY_KNOCKS
    return Change(table.but(knocks=[*table.knocks, knock]))


def _let_in(
    table: Table, knock: Knock, member: Found | None, online: frozenset[str], now: float
) -> Change | Refusal:
    if knock.screen:
        return Change(table.but(screens=[*table.screens, knock.device.token_hash][-MOST_SCREENS:]))
    person = member.player if member else Player(id=knock.id, name=knock.name, seal=knock.seal)
    table, person = members.with_devices(table, person, [knock.device])
    person = person.but(joined_with=knock.request, removed=False)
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
    elif table.door != "link" and by.id not in (table.host, table.owner):
        return refusals.OWNER_OR_HOST_ONLY
    if knock is None:
        return refusals.NOT_KNOCKING
    if not accept:
        return Change(_turned_away(table, [knock], "declined"))
    return _enter(table, knock, by.id, online, now)


def _enter(
    table: Table, knock: Knock, by: str | None, online: frozenset[str], now: float
) -> Change | Lookup | Refusal:
    if members.seat_in_use(table, knock.claims, by, online):
        return refusals.SEAT_IN_USE

    def let_in(member: Found | None) -> Change | Refusal:
        change = _let_in(_without(table, [knock]), knock, member, online, now)
        told = Admitted(player=knock.claims or knock.id, new=member is None, by=by)
        return (
            change
            if isinstance(change, Refusal) or knock.screen
            else replace(change, events=[told])
        )

    return members.find(table, knock.claims, let_in) if knock.claims else let_in(None)


def from_outside(
    table: Table, knock: Knock, command: Command, online: frozenset[str], now: float
) -> Change | Lookup | Refusal:
    """What someone can do while they wait at the door."""
    match command:
        case Leave() | LeaveForToday():
            return Change(_without(table, [knock]))
        case UseInvite():
            barred = knock.device.token_hash in table.barred
            if barred or not access.walks_in(table, codes.digest(command.invite), now):
                return refusals.WRONG_INVITE
            if knock.claims:
                return refusals.NOT_YOUR_CLAIM
            return _enter(table, knock, None, online, now)
        case ClaimOwner() if not knock.screen:
            if not ownership.opens(table, command.key):
                return refusals.WRONG_OWNER_LINK
            return _as_owner(_enter(table, knock, table.owner, online, now), knock, command.key)
    return refusals.NOT_JOINED


def _as_owner(
    entered: Change | Lookup | Refusal | None, knock: Knock, key: str
) -> Change | Lookup | Refusal:
    assert entered is not None
    if isinstance(entered, Lookup):
        return replace(entered, then=lambda found: _as_owner(entered.then(found), knock, key))
    if isinstance(entered, Refusal):
        return entered
    claimed = ownership.claim(entered.table, knock.claims or knock.id, key)
    assert isinstance(claimed, Change)
    return replace(entered, table=claimed.table, events=[*entered.events, *claimed.events])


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


def without_old_knocks(table: Table, now: float) -> Table:
    old = [knock for knock in table.knocks if now >= knock.at + KNOCK_WAITS]
    return _turned_away(table, old, "unanswered") if old else table
