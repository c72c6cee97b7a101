"""A physics process: answers each request on stdin with a recording on stdout."""

import contextlib
import ctypes
import os
import signal
import sys
from random import Random
from typing import BinaryIO

import msgpack

from tischle.physics.codec import encode
from tischle.physics.messages import HEADER, Request, frame
from tischle.physics.recording import Recording
from tischle.physics.simulate import simulate
from tischle.physics.world import World

PR_SET_PDEATHSIG = 1


def play(world: World, request: Request, rng: Random) -> Recording | None:
    motion = simulate(world, len(request.dice), request.flick, rng)
    return None if motion is None else encode(motion, request.dice, request.faces, "live")


def serve(requests: BinaryIO, answers: BinaryIO) -> None:
    world, rng = World(), Random()
    play(world, Request(dice=[0, 1, 2, 3, 4], faces=[1, 2, 3, 4, 5], flick=None), rng)
    answer = None  # The first, empty answer says that this worker is warm.
    while True:
        answers.write(frame(answer))
        answers.flush()
        header = requests.read(HEADER.size)
        if len(header) < HEADER.size:
            return
        request = Request.model_validate(msgpack.unpackb(requests.read(*HEADER.unpack(header))))
        answer = play(world, request, rng)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # A worker ends when its stdin closes. On Linux even a hung one ends with the server.
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGKILL)
    # Bullet prints its warnings to stdout, where they would garble an answer.
    with contextlib.suppress(BrokenPipeError), os.fdopen(os.dup(1), "wb") as answers:
        os.dup2(2, 1)
        serve(sys.stdin.buffer, answers)


if __name__ == "__main__":
    main()
