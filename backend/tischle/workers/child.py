"""A worker's own side: it answers each request on stdin on stdout, each with its length first."""

import contextlib
import ctypes
import os
import signal
import struct
import sys
from collections.abc import Callable
from typing import TypeAlias

HEADER = struct.Struct("<I")
PR_SET_PDEATHSIG = 1

Answerer: TypeAlias = Callable[[bytes], bytes]


def frame(body: bytes) -> bytes:
    return HEADER.pack(len(body)) + body


def serve(warm_up: Callable[[], Answerer]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # A worker ends when its stdin closes. On Linux even a hung one ends with the server.
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGKILL)
    # Libraries print their warnings to stdout, where they would garble an answer.
    with contextlib.suppress(BrokenPipeError), os.fdopen(os.dup(1), "wb") as answers:
        os.dup2(2, 1)
        requests, answer_to = sys.stdin.buffer, warm_up()
        answer = b""  # The first, empty answer says that this worker is warm.
        while True:
            answers.write(frame(answer))
            answers.flush()
            header = requests.read(HEADER.size)
            if len(header) < HEADER.size:
                return
            answer = answer_to(requests.read(*HEADER.unpack(header)))
