"""The pool of physics processes."""

import sys

import msgpack

from tischle.physics.recording import Recording
from tischle.workers.pool import Pool, Timeouts

COMMAND = (sys.executable, "-P", "-m", "tischle.physics.worker")


def physics_pool(size: int, patience: Timeouts) -> Pool[Recording]:
    return Pool("physics", COMMAND, _read, size, patience)


def _read(answer: bytes) -> Recording:
    return Recording.model_validate(msgpack.unpackb(answer))
