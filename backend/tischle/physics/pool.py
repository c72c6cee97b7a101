"""Keeps the physics processes alive and hands each throw to an idle one."""

import asyncio
import contextlib
import logging
import os
import sys
from asyncio.subprocess import PIPE, Process
from dataclasses import dataclass

import msgpack

from tischle.physics.messages import HEADER, Request, frame
from tischle.physics.recording import Recording

log = logging.getLogger(__name__)

COMMAND = (sys.executable, "-P", "-m", "tischle.physics.worker")
# OSError includes a timeout and a broken pipe; ValueError is an answer that makes no sense.
FAULTS = (OSError, EOFError, ValueError, NotImplementedError)


@dataclass(frozen=True)
class Patience:
    """How long to wait, in seconds."""

    queue: float = 0.06  # for an idle worker
    answer: float = 0.4  # for its answer, with a player waiting
    hang: float = 5.0  # for its answer, before it is replaced
    start: float = 30.0  # for a new one to be warm
    restart: float = 0.1  # before replacing one; doubles up to `start` while starting fails


class Pool:
    def __init__(self, size: int, patience: Patience) -> None:
        self._size = size
        self._patience = patience
        self._alive: set[Process] = set()
        self._idle: asyncio.Queue[Process] = asyncio.Queue()
        self._tasks: set[asyncio.Task[object]] = set()

    @property
    def pids(self) -> list[int]:
        """The workers that are warm."""
        return [process.pid for process in self._alive]

    async def start(self) -> None:
        """Returns once each worker is warm or has failed its first start."""
        tried = [asyncio.Event() for _ in range(self._size)]
        self._tasks.update(asyncio.create_task(self._keep_one(event)) for event in tried)
        for event in tried:
            await event.wait()

    async def close(self) -> None:
        tasks, self._tasks = self._tasks, set()
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def throw(self, request: Request) -> Recording | None:
        """None if no worker is alive, free in time, or able to answer."""
        if not self._alive:
            return None
        try:
            async with asyncio.timeout(self._patience.queue):
                while (process := await self._idle.get()) not in self._alive:
                    pass
        except TimeoutError:
            return None
        # A task of its own reads the answer even if nobody waits for it any more. Left in the
        # pipe, it would be taken for the next throw's.
        asking = asyncio.create_task(self._ask(process, request))
        self._tasks.add(asking)
        asking.add_done_callback(self._tasks.discard)
        await asyncio.wait([asking], timeout=self._patience.answer)
        return asking.result() if asking.done() and not asking.cancelled() else None

    async def _ask(self, process: Process, request: Request) -> Recording | None:
        assert process.stdin is not None
        try:
            process.stdin.write(frame(request))
            recording = await _read(process, self._patience.hang)
        except (*FAULTS, RuntimeError) as error:  # uvloop's word for a closed pipe
            log.warning("A physics worker did not answer: %r", error)
            self._end(process)
            return None
        self._idle.put_nowait(process)
        return recording

    async def _keep_one(self, tried: asyncio.Event) -> None:
        pause = self._patience.restart
        while True:
            try:
                await self._run_one(tried)
                pause = self._patience.restart
            except FAULTS as error:
                log.warning("A physics worker did not start; the bank stands in: %r", error)
                pause = min(2 * pause, self._patience.start)
            finally:
                tried.set()
            await asyncio.sleep(pause)

    async def _run_one(self, warm: asyncio.Event) -> None:
        process = await asyncio.create_subprocess_exec(
            *COMMAND,
            stdin=PIPE,
            stdout=PIPE,
            # numpy would start a thread for each core, and the arrays here are tiny.
            env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
            # Out of the terminal's reach: Ctrl-C is for the server, which then closes the pool.
            start_new_session=True,
        )
        try:
            await _read(process, self._patience.start)
            self._alive.add(process)
            self._idle.put_nowait(process)
            warm.set()
            log.warning("A physics worker ended with status %d.", await process.wait())
        finally:
            self._end(process)
            await process.wait()

    def _end(self, process: Process) -> None:
        self._alive.discard(process)
        with contextlib.suppress(ProcessLookupError):
            process.kill()


async def _read(process: Process, seconds: float) -> Recording | None:
    assert process.stdout is not None
    async with asyncio.timeout(seconds):
        header = await process.stdout.readexactly(HEADER.size)
        answer = msgpack.unpackb(await process.stdout.readexactly(*HEADER.unpack(header)))
    return None if answer is None else Recording.model_validate(answer)
