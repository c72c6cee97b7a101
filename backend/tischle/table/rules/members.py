"""A member over time: their devices, going home, leaving, and being long away. Pure."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from tischle.refusal import Refusal
from tischle.table.model import refusals
from tischle.table.model.document import (
    Change,
    DeadToken,
    Device,
    Found,
    Lookup,
    Player,
    Table,
    seniority,
)
from tischle.table.model.presence import Attendance
from tischle.table.model.views import TokenLost
from tischle.table.rules import seating

AWAY_AFTER = 30 * 86_400
SEEN_TO_WITHIN = 3600
# Every move stores and sends those in the document, so more absentees than these go sooner.
MOST_ABSENT = 30
MOST_DEVICES = 16
MOST_SHELVED = 10_000
DEAD_TOKENS_KEPT = 40


def revised(table: Table) -> Table:
    return table.but(revision=table.revision + 1)


def with_dead(table: Table, tokens: Sequence[str], why: TokenLost) -> Table:
    """So that their devices can be told what happened."""
    dead = [*table.turned_away, *(DeadToken(token_hash=token, why=why) for token in tokens)]
    return table.but(turned_away=dead[-DEAD_TOKENS_KEPT:])


def with_devices(
    table: Table, person: Player, more: Sequence[Device], asker: str | None = None
) -> tuple[Table, Player]:
    """If there are too many, the oldest are signed out, but never the one that asked."""
    devices = [*person.signed_in, *more]
    surplus = [it for it in devices if it.token_hash != asker][
        : max(0, len(devices) - MOST_DEVICES)
    ]
    table = with_dead(table, [it.token_hash for it in surplus], "too_many_devices")
    return table, person.on([it for it in devices if it not in surplus])


def seat_in_use(
    table: Table, player_id: str | None, by: str | None, online: frozenset[str]
) -> bool:
    """Whether letting a device in as this person would show it a hand behind their back."""
    plays = table.phase == "playing" and table.seat_of(player_id) is not None
    return plays and player_id in online and player_id != by


def sign_out(table: Table, person: Player, device_id: str, sender: str | None) -> Change | Refusal:
    gone = [it for it in person.signed_in if it.id == device_id and it.token_hash != sender]
    if not gone or len(person.signed_in) == 1:
        return refusals.NO_DEVICE
    table = table.with_player(person.on([it for it in person.signed_in if it not in gone]))
    return Change(revised(with_dead(table, [gone[0].token_hash], "signed_out")))


def leave_for_today(table: Table, person: Player, online: frozenset[str]) -> Change:
    person = person.but(gone_home=True, asks_for=None)
    table = table.with_player(person)
    if table.phase == "lobby" and table.seat_of(person.id) is not None:
        table = seating.benched(table, person, wants_seat=True)
    heir = next((p for p in table.players if p.id in online - {person.id}), None)
    return (
        seating.pass_host(table, heir, "away")
        if heir and table.host == person.id
        else Change(table)
    )


def remove(table: Table, player_id: str, online: frozenset[str], left: bool) -> Change | Refusal:
    """Their tokens end. They are remembered, so that they can be let in again as themselves."""
    person, change = table.player(player_id), seating.remove(table, player_id, online, left)
    if isinstance(change, Refusal) or person is None or person.bot:
        return change
    barred = table.barred if left else [*table.barred, *person.tokens][-DEAD_TOKENS_KEPT:]
    table = with_dead(change.table.but(barred=barred), person.tokens, "left" if left else "removed")
    return replace(change, table=table, shelved=[person.on([]).but(removed=not left)])


def find(
    table: Table, player_id: str, then: Callable[[Found], Change | Lookup | Refusal]
) -> Change | Lookup | Refusal:
    """Goes on with a person of this table, whether they are at it, away or long gone."""
    player = table.player(player_id)
    if player and not player.left:
        return refusals.NOT_A_PERSON if player.bot else then(Found(player, shelved=False))

    def found(people: list[Found]) -> Change | Lookup | Refusal:
        known = [it for it in people if it.player.id == player_id]
        if player and not known:
            known = [Found(player.on([]), shelved=False)]
        return then(known[0]) if known else refusals.NO_PLAYER

    return Lookup(player_id, found, in_matches=True)


def _shelve(change: Change, people: Sequence[Player]) -> Change:
    table, ids = change.table, {person.id for person in people}
    table = table.but(
        seats=[it for it in table.seats if it.id not in ids],
        watchers=[it for it in table.watchers if it.id not in ids],
    )
    return replace(change, table=table, shelved=[*change.shelved, *people])


def _dispensable(table: Table, online: frozenset[str]) -> list[Player]:
    """Those who may leave the document, the longest away first. The owner's heir stays too."""
    people = [p for p in table.players if not p.bot and p.id != table.owner]
    heir = min((p.id for p in people), key=seniority, default=None)
    needed = {heir, table.host, *online, *(p.id for p in table.seats if table.match)}
    return sorted((p for p in people if p.id not in needed), key=lambda p: p.seen_on)


def with_room(table: Table, online: frozenset[str]) -> Change | Refusal:
    """For one more person. A watcher who is not there makes way, and can come back."""
    if table.shelved >= MOST_SHELVED:
        return refusals.TOO_MANY_WATCHERS
    if seating.has_room(table):
        return Change(table)
    spare = [p for p in _dispensable(table, online) if table.seat_of(p.id) is None]
    change = _shelve(Change(table), spare[:1])
    return change if seating.has_room(change.table) else refusals.TOO_MANY_WATCHERS


def brought_in(table: Table, member: Found, online: frozenset[str], now: float) -> Change | Refusal:
    """Someone who is not in the document takes a place at the table."""
    room = with_room(table.but(shelved=0) if member.shelved else table, online)
    if isinstance(room, Refusal):
        return room
    person = member.player.but(seen_on=now, gone_home=False)
    table = seating.placed(room.table.but(shelved=table.shelved), person)
    return replace(room, table=table, unshelved=[person.id] if member.shelved else [])


def come_back(
    table: Table, token_hash: str, online: frozenset[str], now: float
) -> Change | Lookup | None:
    """A device has connected."""
    if person := table.holder_of(token_hash):
        return Change(table.with_player(person.but(gone_home=False))) if person.gone_home else None

    def found(people: list[Found]) -> Change | Refusal | None:
        return brought_in(table, people[0], online, now) if people else None

    return Lookup(token_hash, found) if table.shelved else None


def tidied(change: Change, here: Attendance, now: float) -> Change:
    """After any step but a move: notes who is here, and shelves those who have long not been."""
    table = change.table
    for person in table.players:
        here_now = person.id in here.online and not 0 <= now - person.seen_on < SEEN_TO_WITHIN
        if not person.bot and (here_now or not person.seen_on):
            table = table.with_player(person.but(seen_on=now))
    absent = [p for p in _dispensable(table, here.online) if p.id in here.absent]
    surplus = set([p.id for p in absent if table.seat_of(p.id) is None][:-MOST_ABSENT])
    away = [p for p in absent if now - p.seen_on >= AWAY_AFTER or p.id in surplus]
    # A script may join many at once, and connect them only then.
    away = [p for p in away if now - p.seen_on >= SEEN_TO_WITHIN]
    change = _shelve(replace(change, table=table), away)
    if not change.shelved and not change.unshelved:
        return change
    count = change.table.shelved + len(change.shelved) - len(change.unshelved)
    return replace(change, table=revised(change.table).but(shelved=count))
