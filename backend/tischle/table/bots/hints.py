"""Hints for one table's seats. They change nothing, so they go past its inbox."""

import asyncio
from random import Random

from tischle.games.base import Rank
from tischle.games.registry import GAMES
from tischle.model import Model
from tischle.refusal import RefusedError
from tischle.table.model import refusals
from tischle.table.model.match import Match
from tischle.table.model.people import Member
from tischle.table.model.table import Table
from tischle.table.rules import play
from tischle.table.services import BotPool


class Hints:
    def __init__(self, masters: BotPool) -> None:
        self._masters = masters
        # Each seat's latest turn and its hint, which then stays the same whoever gave it.
        self._latest: dict[int, tuple[str, asyncio.Task[tuple[Model, Rank]]]] = {}

    async def give(
        self, table: Table, member: Member | None, turn: str | None
    ) -> tuple[Model, Rank]:
        """A move, and the rank of the bot that would make it."""
        if member is None or (seat := table.seat_of(member.id)) is None:
            raise RefusedError(refusals.NOT_SEATED)
        if not table.settings.hints:
            raise RefusedError(refusals.HINTS_OFF)
        if turn is None or table.match is None or turn != play.turn_token(table.match, seat):
            raise RefusedError(refusals.STALE_HINT)
        if seat not in self._latest or self._latest[seat][0] != turn:
            self._latest[seat] = turn, asyncio.create_task(self._think(table.match, seat, turn))
        return await asyncio.shield(self._latest[seat][1])

    async def _think(self, match: Match, seat: int, turn: str) -> tuple[Model, Rank]:
        # The seed is made of what the seat knows, too.
        knowledge, seed = match.rules.knowledge(match.state, seat), f"{match.id}/{turn}"
        if move := await self._masters.decide(match.game, knowledge, seed, "hint"):
            return move, "master"
        return GAMES[match.game].bots.decide(knowledge, "journeyman", Random(seed)), "journeyman"
