"""What a table asks for a throw: live from a worker where it can be, else from the bank."""

import asyncio
from collections.abc import Sequence
from functools import cache
from importlib.util import find_spec
from random import Random

from tischle.flick import Flick
from tischle.physics.bank import Bank
from tischle.physics.codec import encode
from tischle.physics.messages import Request, packed
from tischle.physics.pool import physics_pool
from tischle.physics.recording import Recording
from tischle.physics.release import tame
from tischle.shared_files import shared_path
from tischle.workers.pool import Timeouts


@cache
def _bank() -> Bank:
    return Bank.load(shared_path("throws.bin"))


class Thrower:
    def __init__(self, workers: int, patience: Timeouts | None = None) -> None:
        """With no workers, or without pybullet, every throw comes from the bank."""
        self._live = find_spec("pybullet") is not None
        self._pool = physics_pool(workers if self._live else 0, patience or Timeouts())
        self._ready = False
        # Only shapes the motion: the numbers are drawn before a throw gets here.
        self._rng = Random()

    @property
    def live(self) -> bool:
        """Whether pybullet is installed."""
        return self._live

    @property
    def ready(self) -> bool:
        """True from `start` to `close`, also while the bank stands in for a worker."""
        return self._ready

    @property
    def pids(self) -> list[int]:
        """The process ids of the workers that are up."""
        return self._pool.pids

    async def start(self) -> None:
        """Returns once the workers are warm. Raises DamagedRecordingError for a broken bank."""
        await asyncio.to_thread(_bank)
        await self._pool.start()
        self._ready = True

    async def close(self) -> None:
        self._ready = False
        await self._pool.close()

    async def throw(
        self, dice: Sequence[int], faces: Sequence[int], flick: Flick | None
    ) -> Recording:
        """A throw in which `dice[i]` ends showing `faces[i]`. No flick means the button."""
        request = Request(dice=list(dice), faces=list(faces), flick=tame(flick, self._rng))
        if recording := await self._pool.ask(packed(request)):
            return recording
        return encode(_bank().pick(len(dice), request.flick, self._rng), dice, faces, "bank")
