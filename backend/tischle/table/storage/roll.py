"""Members beside the document, and what merging or forgetting one does to finished matches."""

import asyncio
import json
from dataclasses import replace
from typing import Any

from pydantic_core import to_json

from tischle.store.base import History, MatchRow, MemberRow, Store
from tischle.table.model import names, seal
from tischle.table.model.document import Amendment, Change, Found, Lookup, Player, Table, seniority
from tischle.table.storage import history
from tischle.table.storage.repository import stored

MATCHES_AT_ONCE = 200


def row_of(person: Player) -> MemberRow:
    keys = " ".join(["", person.id, names.key(person.name), *person.tokens, ""])
    return MemberRow(person.id, keys, person.model_dump_json(exclude_defaults=True).encode())


async def shelved(store: Store, table: Table, key: str | None = None) -> list[Player]:
    """All, or those with this key. The latest to have joined first."""
    rows = await stored(store.members(table.id, key)) if table.shelved else []
    people = [Player.model_validate_json(row.document) for row in rows]
    return sorted(people, key=lambda person: -seniority(person.id))


async def holder_of(store: Store, table: Table, token_hash: str | None) -> Player | None:
    if token_hash is None:
        return None
    return table.holder_of(token_hash) or next(iter(await shelved(store, table, token_hash)), None)


def _mark(player_id: str) -> bytes:
    return b'"id":' + to_json(player_id)


async def look_up(store: Store, table: Table, lookup: Lookup) -> list[Found]:
    if not lookup.key.isascii() or not lookup.key.isalnum():
        return []
    found = [Found(person, True) for person in await shelved(store, table, lookup.key)]
    if found or not lookup.in_matches:
        return found
    rows = await stored(store.matches_with(table.id, _mark(lookup.key), "", 1))
    return [
        Found(Player(id=seat.id, name=seat.name, seal=seat.seal, token_hash=""), False)
        for row in rows
        for seat in history.load_outline(row).seats
        if seat.id == lookup.key and seat.rank is None
    ]


def amended(row: MatchRow, amendment: Amendment) -> MatchRow:
    fields, into = json.loads(row.document), amendment.into
    seats: list[dict[str, Any]] = fields["seats"]
    for seat in seats:
        if seat["id"].rstrip(history.SECOND_SEAT) != amendment.player:
            continue
        if into is None:
            seat |= {"name": names.FORGOTTEN, "seal": seal.BLANK.model_dump()}
            continue
        new_id = into.id
        while any(other["id"] == new_id for other in seats):
            new_id += history.SECOND_SEAT
        seat |= {"id": new_id, "name": into.name, "seal": into.seal.model_dump()}
    return replace(row, document=to_json(fields))


async def _rewritten(store: Store, table: Table, amendment: Amendment) -> list[MatchRow]:
    rows: list[MatchRow] = []
    # Without its closing quote it finds a second seat too, and longer ids that stay as they are.
    mark = _mark(amendment.player)[:-1]
    while more := await stored(
        store.matches_with(table.id, mark, rows[-1].id if rows else "", MATCHES_AT_ONCE)
    ):
        rows += await asyncio.to_thread(list, (amended(row, amendment) for row in more))
    return rows


async def with_members(store: Store, added: History, change: Change) -> History:
    """All that the change writes, so that it goes into one transaction."""
    amendment, kept = change.amendment, {person.id for person in change.shelved}
    if not (amendment or kept or change.unshelved):
        return added
    return replace(
        added,
        members=[row_of(person) for person in change.shelved],
        members_dropped=[who for who in change.unshelved if who not in kept],
        rewritten=await _rewritten(store, change.table, amendment) if amendment else (),
    )
