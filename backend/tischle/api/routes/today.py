"""The REST route for today's game. An attempt itself is played over its own socket."""

from fastapi import APIRouter

from tischle.api.errors import documented
from tischle.api.guards.members import Token, hash_of
from tischle.refusal import RefusedError
from tischle.table.model import refusals
from tischle.table.model.views import Today
from tischle.table.rules import today
from tischle.table.runtime.registry import Tables


def today_routes(tables: Tables) -> APIRouter:
    router = APIRouter(tags=["today"], responses=documented("forbidden", "not_found", "conflict"))

    @router.get("/api/tables/{code}/today")
    async def get_today(code: str, token: Token) -> Today:
        """For members. No score is in it until the asker is done."""
        async with tables.open(code) as room:
            await room.attempts.await_par(hash_of(token))
            if (member := room.table.member_with(hash_of(token))) is None:
                raise RefusedError(refusals.MEMBERS_ONLY)
            if (seen := today.as_seen_by(room.table, member.id, tables.now())) is None:
                raise RefusedError(refusals.NO_GAME_TODAY)
            return seen

    return router
