"""Changing who someone was: merging two members, and forgetting one. Pure."""

from dataclasses import replace

from tischle.refusal import Refusal
from tischle.table.model import names, refusals, seal
from tischle.table.model.document import Amendment, Change, Found, Lookup, Player, Table
from tischle.table.model.events import Forgotten, Merged, Removed
from tischle.table.model.presence import Attendance
from tischle.table.rules import lineup, members, seating


def _amended(table: Table, player_id: str) -> Table:
    knocks = [knock for knock in table.knocks if knock.claims != player_id]
    return members.revised(table).but(past_edits=table.past_edits + 1, knocks=knocks)


def forget(table: Table, player_id: str, online: frozenset[str]) -> Change | Lookup | Refusal:
    def erased(member: Found) -> Change | Refusal:
        change: Change | Refusal = Change(table)
        if player := table.player(player_id):
            # Blank first: a match that ends because they go is stored with this name.
            blank = player.but(name=names.FORGOTTEN, seal=seal.BLANK, joined_with=None)
            change = Change(table.with_player(blank))
            if not player.left:
                change = seating.remove(change.table, player_id, online, left=True)
        if isinstance(change, Refusal):
            return change
        events = [event for event in change.events if not isinstance(event, Removed)]
        told = members.with_dead(change.table, member.player.tokens, "forgotten")
        return replace(
            change,
            table=_amended(told, player_id),
            events=[Forgotten(player=player_id), *events],
            unshelved=[player_id] if member.shelved else [],
            amendment=Amendment(player_id),
        )

    return members.find(table, player_id, erased)


def merge(
    table: Table, player_id: str, into: str, here: Attendance, asker: str | None
) -> Change | Lookup | Refusal:
    if player_id == into:
        return refusals.SAME_MEMBER
    if table.match and None not in (table.seat_of(player_id), table.seat_of(into)):
        if table.phase == "playing":
            return refusals.BOTH_SEATED
        # A finished match cannot show one person in two seats.
        table = lineup.lobby(table, here)
    if any(members.seat_in_use(table, it, table.owner, here.online) for it in (player_id, into)):
        return refusals.SEAT_IN_USE
    return members.find(
        table,
        player_id,
        lambda gone: members.find(table, into, lambda kept: _one(table, gone, kept, asker)),
    )


def _one(table: Table, gone: Found, kept: Found, asker: str | None) -> Change | Refusal:
    if any(
        (it.player.name, it.player.seal) == (names.FORGOTTEN, seal.BLANK) for it in (gone, kept)
    ):
        return refusals.NO_PLAYER
    old = gone.player.id
    table, person = members.with_devices(table, kept.player, gone.player.signed_in, asker)
    played = person.played or gone.player.played
    person = person.but(seen_on=max(person.seen_on, gone.player.seen_on), played=played)
    places = [p for p in table.players if p.id in (old, person.id)]
    here = [p for p in places if not p.left]
    # The seats come first, so the person keeps one if either had one.
    place = places[0] if places else None

    def rebuilt(players: list[Player]) -> list[Player]:
        staying = [p for p in players if p is place or p not in places]
        return [_in_place(person, p, here) if p is place else p for p in staying]

    table = _amended(table, old).but(
        seats=rebuilt(table.seats),
        watchers=rebuilt(table.watchers),
        host=person.id if table.host == old else table.host,
        owner=person.id if table.owner == old else table.owner,
    )
    return Change(
        table,
        [Merged(player=old, into=person.id)],
        shelved=[] if here else [person],
        unshelved=[it.player.id for it in (gone, kept) if it.shelved],
        amendment=Amendment(old, person),
    )


def _in_place(person: Player, place: Player, here: list[Player]) -> Player:
    if not here:
        return place.but(id=person.id, name=person.name, seal=person.seal)
    home = all(it.gone_home for it in here)
    return person.but(changes_place=place.changes_place, gone_home=home, left=False, asks_for=None)
