"""The masters' moves and the reviews, from worker processes that start when a table needs them.

Each game has a pool of its own, so that one game's compiler holds up no other game, and no throw.
"""

import pickle
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from tischle.games.registry import GAMES
from tischle.model import Model
from tischle.store.base import MatchRow, NoteRow
from tischle.table import history
from tischle.workers.pool import Patience, Pool

COMMAND = (sys.executable, "-P", "-m", "tischle.table.thinker")
# A cold compile at low priority on a small, busy machine takes minutes.
FOR_A_MOVE = Patience(queue=1.0, answer=1.0, hang=10.0, start=600.0)
FOR_A_HINT = Patience(queue=4.0, answer=1.0, hang=10.0, for_warmth=True)
FOR_A_REVIEW = Patience(queue=50.0, answer=60.0, hang=60.0, for_warmth=True)


@dataclass(frozen=True)
class Waits:
    move: Patience = FOR_A_MOVE
    hint: Patience = FOR_A_HINT
    review: Patience = FOR_A_REVIEW


def decide_job(game: str, knowledge: object, seed: str) -> bytes:
    move: Model = GAMES[game].decide(knowledge, "master", Random(seed))
    return move.model_dump_json().encode()


def review_job(match: MatchRow, notes: Sequence[NoteRow]) -> bytes:
    state, noted = history.load_match(match).state, history.load_notes(match.game, notes)
    return GAMES[match.game].review(state, noted).model_dump_json().encode()


class Masters:
    def __init__(self, workers: int, waits: Waits | None = None) -> None:
        self._workers = workers
        self._waits = waits or Waits()
        self._pools: dict[str, Pool[bytes]] = {}
        self._closed = False

    def pids(self, game: str) -> list[int]:
        """The game's workers that are warm."""
        return self._pools[game].pids if game in self._pools else []

    def warm(self, game: str) -> None:
        """Starts the game's workers if nothing has yet, and does not wait for them."""
        if game not in self._pools and not self._closed:
            command, patience = (*COMMAND, game), self._waits.move
            self._pools[game] = Pool(f"{game} master", command, bytes, self._workers, patience)
            self._pools[game].launch()

    async def close(self) -> None:
        self._closed = True
        while self._pools:
            await self._pools.popitem()[1].close()

    async def decide(
        self, game: str, knowledge: object, seed: str, hint: bool = False
    ) -> Model | None:
        """None if the workers are cold, busy, dead or slow."""
        patience = self._waits.hint if hint else self._waits.move
        answer = await self._ask(game, patience, decide_job, game, knowledge, seed)
        return None if answer is None else GAMES[game].moves.validate_json(answer)

    async def review(self, match: MatchRow, notes: Sequence[NoteRow]) -> bytes | None:
        """As JSON."""
        return await self._ask(match.game, self._waits.review, review_job, match, notes)

    async def _ask(self, game: str, patience: Patience, *job: Any) -> bytes | None:
        self.warm(game)
        pool = self._pools.get(game)
        return await pool.ask(pickle.dumps(job), patience) if pool else None
