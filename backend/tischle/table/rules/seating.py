"""Who is at the table and where they sit. Pure."""

from collections.abc import Sequence

from tischle.games.base import Rank
from tischle.model import Model
from tischle.refusal import Refusal
from tischle.table.model import names, refusals
from tischle.table.model.document import Change, Player, Table
from tischle.table.model.events import HostChange, HostChanged, Removed
from tischle.table.model.seal import Seal, seal_for
from tischle.table.rules import match

MAX_WATCHERS = 150
# Beyond this many, nobody tells seals apart anyway.
CROWD = 40


def has_free_seat(table: Table) -> bool:
    return len(table.seats) < table.max_seats


def _full_of_people(table: Table) -> bool:
    return sum(not player.bot for player in table.seats) >= table.max_seats


def seats_needed(table: Table) -> int:
    return table.rules.seats_needed(sum(not p.filler for p in table.seats))


def seated(table: Table, player: Player) -> Table:
    return table.but(
        seats=[*table.seats, player.but(changes_place=False)],
        watchers=[watcher for watcher in table.watchers if watcher.id != player.id],
        host=table.host or (None if player.bot else player.id),
    )


def benched(table: Table, player: Player, wants_seat: bool) -> Table:
    return table.but(
        seats=[other for other in table.seats if other.id != player.id],
        watchers=[*table.watchers, player.but(changes_place=wants_seat)],
    )


def next_id(table: Table) -> tuple[Table, str]:
    return table.but(players_ever=table.players_ever + 1), f"p{table.players_ever}"


def _name(table: Table, typed: str, own_id: str | None = None) -> str | None:
    name = names.clean(typed)
    return name and names.distinct(name, (p.name for p in table.players if p.id != own_id))


def default_seal(table: Table, name: str) -> Seal:
    return seal_for(name, [other.seal for other in table.players[:CROWD]])


def has_room(table: Table) -> bool:
    # Whoever sits out frees a seat, so a free seat alone is no sign of room.
    if len(table.players) >= MAX_WATCHERS + table.max_seats:
        return False
    return len(table.watchers) < MAX_WATCHERS or (table.phase == "lobby" and has_free_seat(table))


def placed(table: Table, person: Player) -> Table:
    """With a seat for them if one is free in the lobby, else a place to watch from.

    Whoever comes to a finished match, or finds every seat taken, waits for a seat in the next.
    """
    person = person.but(name=_name(table, person.name, person.id), left=False, asks_for=None)
    table = table.but(shared=table.shared or table.owner is not None)
    if table.seat_of(person.id) is not None:
        # They left this very match, and a bot has kept their seat warm.
        return table.with_player(person.but(changes_place=False))
    if table.phase == "lobby" and has_free_seat(table):
        return seated(table, person)
    person = person.but(changes_place=table.phase == "finished" or _full_of_people(table))
    return table.but(watchers=[*table.watchers, person])


def join(
    table: Table, typed: str, seal: Seal | None, token_hash: str, request: str
) -> Change | Refusal:
    """A new person, whatever the door."""
    if (name := _name(table, typed)) is None:
        return refusals.NAME_BLANK
    if not has_room(table):
        return refusals.TOO_MANY_WATCHERS
    table, player_id = next_id(table)
    seal = seal or default_seal(table, name)
    person = Player(id=player_id, name=name, seal=seal, token_hash=token_hash, joined_with=request)
    return Change(placed(table, person))


def rename(table: Table, player: Player, typed: str, seal: Seal | None) -> Change | Refusal:
    if (name := _name(table, typed, player.id)) is None:
        return refusals.NAME_BLANK
    return Change(table.with_player(player.but(name=name, seal=seal or player.seal)))


def _with_bot(table: Table, rank: Rank | None, filler: bool = False) -> Table:
    name = names.for_bot(player.name for player in table.players)
    table, player_id = next_id(table)
    cogs = [bot.seal for bot in table.seats if bot.bot]
    seal = seal_for(name, cogs).but(charge="cog")
    return seated(table, Player(id=player_id, name=name, seal=seal, rank=rank, filler=filler))


def add_bot(table: Table, rank: Rank | None) -> Change | Refusal:
    return Change(_with_bot(table, rank)) if has_free_seat(table) else refusals.TABLE_FULL


def set_rank(table: Table, player_id: str, rank: Rank | None) -> Change | Refusal:
    if (seat := table.seat_of(player_id)) is None:
        return refusals.NO_PLAYER
    if not table.seats[seat].bot:
        return refusals.NOT_A_BOT
    return Change(table.with_player(table.seats[seat].but(rank=rank, filler=False)))


def filled(table: Table) -> Table:
    """The table with bots in as many empty chairs as the game needs."""
    while len(table.seats) < seats_needed(table):
        table = _with_bot(table, None, filler=True)
    return table


def reorder(table: Table, order: Sequence[str]) -> Change | Refusal:
    by_id = {player.id: player for player in table.seats}
    if sorted(order) != sorted(by_id):
        return refusals.SEATS_CHANGED
    return Change(table.but(seats=[by_id[player_id] for player_id in order]))


def in_lobby(table: Table) -> Table:
    """The table without its match, and without the seats of those who left or sit out."""
    table = table.but(
        match=None,
        seats=[player for player in table.seats if not player.left],
        watchers=[watcher.but(asks_for=None) for watcher in table.watchers],
    )
    for player in table.seats:
        if player.changes_place:
            table = benched(table, player, wants_seat=False)
    return table


def remove(
    table: Table, player_id: str, online: frozenset[str], left: bool = False
) -> Change | Refusal:
    """Someone leaves or is sent away. A match keeps its seats, so there a bot takes over."""
    if (player := table.player(player_id)) is None:
        return refusals.NO_PLAYER
    if player.bot and table.phase != "lobby":
        return refusals.LOBBY_ONLY
    table = table.with_player(player.but(left=True, token_hash=None, devices=[], offer=None))
    table = table.but(watchers=[watcher for watcher in table.watchers if not watcher.left])
    people = [other for other in table.seats if not other.bot]
    events: list[Model] = []
    if not player.bot:
        events.append(Removed(player=player.id, name=player.name, left=left))
    # Bots don't play on by themselves, and what was played so far is kept.
    ended = match.end(table).table if table.phase == "playing" and not people else None
    if table.phase == "lobby" or not people:
        table = in_lobby(ended or table)
    if table.host == player_id and people:
        passed = pass_host(table, next((p for p in people if p.id in online), people[0]), "away")
        return Change(passed.table, [*events, *passed.events])
    host = None if table.host == player_id else table.host
    return Change(table.but(host=host), events, ended=ended)


def pass_host(table: Table, heir: Player, why: HostChange) -> Change:
    changed = HostChanged(seat=table.seat_of(heir.id), player=heir.id, why=why)
    return Change(table.but(host=heir.id, host_chosen=False), [changed])
