"""Reviews of finished matches. A whole table asks at once, so each is worked out only once."""

import asyncio
from collections import OrderedDict

from tischle.games.registry import GAMES
from tischle.refusal import RefusedError
from tischle.store.base import MatchRow
from tischle.table import refusals, shelf
from tischle.table.masters import review_job
from tischle.table.world import World

KEPT = 32


class Reviews:
    def __init__(self, world: World) -> None:
        self._world = world
        self._recent: OrderedDict[tuple[str, str], asyncio.Task[bytes | None]] = OrderedDict()

    async def of(self, table_id: str, match_id: str) -> bytes:
        """As JSON. A match has a row only once it is over, so no other can be read here."""
        match = await shelf.stored(self._world.store.match(table_id, match_id))
        if match is None:
            raise RefusedError(refusals.NO_REVIEW)
        key = table_id, match_id
        task = self._recent.pop(key, None)
        if task is None or (task.done() and (task.exception() or task.result() is None)):
            task = asyncio.create_task(self._work_out(table_id, match))
        self._recent[key] = task
        if len(self._recent) > KEPT:
            self._recent.popitem(last=False)
        if (review := await asyncio.shield(task)) is None:
            raise RefusedError(refusals.REVIEW_NOT_READY)
        return review

    async def _work_out(self, table_id: str, match: MatchRow) -> bytes | None:
        notes = await shelf.stored(self._world.store.notes(table_id, match.id))
        if GAMES[match.game].review_asks_master:
            return await self._world.masters.review(match, notes)
        # On a busy machine a worker, with its low priority, takes seconds just to start.
        return await asyncio.to_thread(review_job, match, notes)
