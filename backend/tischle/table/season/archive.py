"""Reads seasons and past matches, off the event loop and beside the moves."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Iterator

from tischle.refusal import Refusal, RefusedError
from tischle.store.base import MatchRow
from tischle.table import history, refusals, shelf
from tischle.table.document import Table
from tischle.table.season import standings
from tischle.table.season.standings import Entry
from tischle.table.season.wire import ListedMatch, MatchPage, Season
from tischle.table.wire import State
from tischle.table.world import World

KEPT = 16
NO_SEASON = Refusal(
    "not_found",
    "no_season",
    "This table has no season with this number.",
    "An diesem Tisch gibt es keine Saison mit dieser Nummer.",
)
log = logging.getLogger(__name__)


class Archive:
    """A `number` of None is the current season."""

    def __init__(self, world: World) -> None:
        self._world = world
        # A whole table asks at once when a match ends, so the rows are read only once.
        self._recent: OrderedDict[tuple[str, int, int], asyncio.Task[list[Entry]]] = OrderedDict()

    async def season(self, table: Table, number: int | None) -> Season:
        entries = await self._entries(table, number)
        return await asyncio.to_thread(
            standings.season, entries, table.players, number or table.season, table.season
        )

    async def matches(self, table: Table, number: int | None) -> list[ListedMatch]:
        return [entry.listed for entry in await self._entries(table, number)]

    async def page(
        self, table: Table, number: int | None, game: str | None, before: int | None, limit: int
    ) -> MatchPage:
        wanted = [
            match
            for match in reversed(await self.matches(table, number))
            if game in (None, match.game) and (before is None or match.number < before)
        ]
        more = len(wanted) > limit
        return MatchPage(matches=wanted[:limit], next=wanted[limit - 1].number if more else None)

    async def match(self, table: Table, match_id: str) -> State:
        row = await shelf.stored(self._world.store.match(table.id, match_id))
        if row is None:
            raise RefusedError(refusals.NO_REVIEW)
        try:
            return history.as_watched(table, row)
        except shelf.DAMAGE:
            raise RefusedError(refusals.TABLE_DAMAGED) from None

    async def _entries(self, table: Table, number: int | None) -> list[Entry]:
        number = number or table.season
        if number > table.season:
            raise RefusedError(NO_SEASON)
        key = table.id, number, table.finished_matches
        task = self._recent.pop(key, None)
        if task is None or (task.done() and task.exception()):
            task = asyncio.create_task(self._read(table.id, number))
        self._recent[key] = task
        if len(self._recent) > KEPT:
            self._recent.popitem(last=False)
        return await asyncio.shield(task)

    async def _read(self, table_id: str, number: int) -> list[Entry]:
        rows = await shelf.stored(self._world.store.matches(table_id, number))
        return await asyncio.to_thread(lambda: list(_readable(rows)))


def _readable(rows: list[MatchRow]) -> Iterator[Entry]:
    for place, row in enumerate(rows, 1):
        try:
            yield standings.entry(row, place)
        except shelf.DAMAGE as error:
            log.error("Match %s is damaged (%s), and is left out.", row.id, type(error).__name__)
