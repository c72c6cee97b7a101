"""All tables of a server. Only those in use are in memory."""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from tischle.games.registry import GAMES
from tischle.refusal import Refusal, RefusedError
from tischle.table import codes, refusals, shelf
from tischle.table.census import Census
from tischle.table.document import Table
from tischle.table.keeping import KEEP, Keep, Keeper
from tischle.table.reviews import Reviews
from tischle.table.room import Room
from tischle.table.season.archive import Archive
from tischle.table.shared_room import SharedRoom
from tischle.table.step import read_settings
from tischle.table.world import World

CODE_TRIES = 64
log = logging.getLogger(__name__)


class Tables:
    def __init__(self, world: World, keep: Keep = KEEP, most: int | None = None) -> None:
        self._census = Census(world, most) if most else None
        self._world = world
        self._rooms: dict[str, Room] = {}
        self._reviews = Reviews(world)
        self.archive = Archive(world)
        self.keeper = Keeper(world, keep)

    @property
    def awake(self) -> int:
        return len(self._rooms)

    async def create(self, game: str, settings: dict[str, Any], key: str | None = None) -> str:
        """Stores an empty table and returns its code."""
        if game not in GAMES:
            raise RefusedError(refusals.malformed("game", f"must be one of {', '.join(GAMES)}"))
        checked = read_settings(GAMES[game], settings)
        if isinstance(checked, Refusal):
            raise RefusedError(checked)
        request = codes.digest(f"{game}{checked.model_dump_json(exclude_defaults=True)}")
        store, key = self._world.store, key and codes.digest(key)
        for tried in range(CODE_TRIES):
            if key and (row := await shelf.stored(store.by_key(key))):
                if shelf.from_row(row).created_with != request:
                    raise RefusedError(refusals.KEY_REUSED)
                # A link that was just handed out again must not be swept a moment later.
                await self.keeper.touch(row.code)
                return row.code
            if self._census and not tried:
                await self._census.make_room()
            table = Table(
                id=secrets.token_hex(16),
                code=codes.new_code(self._world.rng),
                created_with=request,
                game=game,
                settings=checked,
            )
            if await shelf.stored(store.create(shelf.to_row(table, self._world.clock.now()), key)):
                return table.code
        raise RefusedError(refusals.NO_FREE_CODE)

    def _new_room(self, code: str) -> Room:
        def forget() -> None:
            del self._rooms[code]

        if peers := self._world.peers:
            return SharedRoom(code, self._world, peers, forget)
        return Room(code, self._world, forget)

    @asynccontextmanager
    async def open(self, typed_code: str) -> AsyncIterator[Room]:
        if (code := codes.read_code(typed_code)) is None:
            raise RefusedError(refusals.NO_TABLE)
        if code not in self._rooms:
            self._rooms[code] = self._new_room(code)
        room = self._rooms[code]
        room.hold()
        try:
            await room.load()
            yield room
        finally:
            room.release()

    @asynccontextmanager
    async def visit(self, typed_code: str) -> AsyncIterator[Room]:
        """Like `open`, for someone who comes to the table. That counts as use; a look does not."""
        code = codes.read_code(typed_code) or ""
        async with self.keeper.visit(code), self.open(code) as room:
            yield room

    async def read(self, typed_code: str) -> Table:
        async with self.open(typed_code) as room:
            return room.table

    async def review(self, typed_code: str, match_id: str) -> bytes:
        """The review of one of the table's finished matches, as JSON."""
        table = await self.read(typed_code)
        try:
            return await self._reviews.of(table.id, match_id)
        except shelf.DAMAGE as error:
            log.error("Match %s is damaged (%s).", match_id, type(error).__name__)
            raise RefusedError(refusals.TABLE_DAMAGED) from None

    async def settle(self) -> None:
        """Waits for every change that is under way."""
        while work := [task for room in self._rooms.values() for task in room.work]:
            await asyncio.wait(work)
