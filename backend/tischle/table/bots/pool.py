"""The masters' moves and the reviews, from worker processes that start when a table needs them.

Each game has a pool of its own, so that one game's compiler holds up no other game, and no throw.
A review takes as long as dozens of moves and cannot be interrupted, so reviews have a worker apart.
"""

import pickle
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from pydantic import TypeAdapter

from tischle.games.base import Settings
from tischle.games.daily import RoundScore
from tischle.games.registry import GAMES
from tischle.model import Model
from tischle.store.base import MatchRow, NoteRow
from tischle.table.rules import attempts
from tischle.table.services import Purpose
from tischle.table.storage import history
from tischle.workers.pool import Pool, Timeouts

ROUNDS = TypeAdapter(list[RoundScore])
COMMAND = (sys.executable, "-P", "-m", "tischle.table.bots.bot_worker")
# A cold compile at low priority on a small, busy machine takes minutes.
FOR_A_MOVE = Timeouts(queue=1.0, answer=1.0, hang=10.0, start=600.0)
FOR_A_HINT = Timeouts(queue=4.0, answer=1.0, hang=10.0, for_warmth=True, gives_way=True)
# Nobody stands in here, and a slow answer that was dropped would only be asked for again.
FOR_AN_ATTEMPT = Timeouts(queue=10.0, answer=10.0, hang=10.0, for_warmth=True, gives_way=True)
FOR_A_REVIEW = Timeouts(queue=50.0, answer=60.0, hang=60.0, for_warmth=True)


@dataclass(frozen=True)
class Waits:
    move: Timeouts = FOR_A_MOVE
    hint: Timeouts = FOR_A_HINT
    attempt: Timeouts = FOR_AN_ATTEMPT
    review: Timeouts = FOR_A_REVIEW


def decide_job(game: str, knowledge: object, seed: str) -> bytes:
    move: Model = GAMES[game].bots.decide(knowledge, "master", Random(seed))
    return move.model_dump_json().encode()


def review_job(match: MatchRow, notes: Sequence[NoteRow]) -> bytes:
    game, past = GAMES[match.game], history.load_match(match)
    rules, noted = game.rules_for(past.settings), history.load_notes(match.game, notes)
    return game.reviews.review(rules, past.state, noted).model_dump_json().encode()


def par_job(game: str, settings: Settings, luck: str) -> bytes:
    return ROUNDS.dump_json(attempts.par(game, settings, luck))


class Masters:
    def __init__(self, workers: int, waits: Waits | None = None) -> None:
        self._workers = workers
        self._waits = waits or Waits()
        self._pools: dict[str, Pool[bytes]] = {}
        self._reviewers: dict[str, Pool[bytes]] = {}
        self._closed = False

    def pids(self, game: str) -> list[int]:
        """The game's workers that are warm."""
        return self._pools[game].pids if game in self._pools else []

    def warm(self, game: str) -> None:
        """Starts the game's workers if nothing has yet, and does not wait for them."""
        self._pool(self._pools, game, "master", self._workers)

    async def close(self) -> None:
        self._closed = True
        for pools in (self._pools, self._reviewers):
            while pools:
                await pools.popitem()[1].close()

    async def decide(
        self, game: str, knowledge: object, seed: str, purpose: Purpose = "move"
    ) -> Model | None:
        """None if the workers are cold, busy, dead or slow."""
        patience: Timeouts = getattr(self._waits, purpose)
        pool = self._pool(self._pools, game, "master", self._workers)
        answer = await _ask(pool, patience, decide_job, game, knowledge, seed)
        return None if answer is None else GAMES[game].moves.validate_json(answer)

    async def review(self, match: MatchRow, notes: Sequence[NoteRow]) -> bytes | None:
        """As JSON."""
        pool = self._pool(self._reviewers, match.game, "review", 1)
        return await _ask(pool, self._waits.review, review_job, match, notes)

    async def par(self, game: str, settings: Settings, luck: str) -> list[RoundScore] | None:
        pool = self._pool(self._reviewers, game, "review", 1)
        answer = await _ask(pool, self._waits.review, par_job, game, settings, luck)
        return None if answer is None else ROUNDS.validate_json(answer)

    def _pool(
        self, pools: dict[str, Pool[bytes]], game: str, job: str, size: int
    ) -> Pool[bytes] | None:
        if game not in pools and not self._closed:
            pools[game] = Pool(f"{game} {job}", (*COMMAND, game), bytes, size, self._waits.move)
            pools[game].launch()
        return pools.get(game)


async def _ask(pool: Pool[bytes] | None, patience: Timeouts, *job: Any) -> bytes | None:
    return await pool.ask(pickle.dumps(job), patience) if pool else None
