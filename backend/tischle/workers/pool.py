"""Keeps worker processes alive. Each takes the next request as soon as it has answered one."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from tischle.workers.child import HEADER, frame
from tischle.workers.process import Process

T = TypeVar("T")
log = logging.getLogger(__name__)

# OSError includes a timeout and a broken pipe; ValueError is an answer that makes no sense.
FAULTS = (OSError, EOFError, ValueError, NotImplementedError)


@dataclass(frozen=True)
class Timeouts:
    """How long to wait, in seconds. The defaults suit a throw."""

    queue: float = 0.06  # for an idle worker
    answer: float = 0.4  # for its answer, with a player waiting
    hang: float = 5.0  # for its answer, before it is replaced
    start: float = 30.0  # for a new one to be warm
    restart: float = 0.1  # before replacing one; doubles up to `start` while starting fails
    for_warmth: bool = False  # whether a request queues even while no worker is warm
    gives_way: bool = False  # whether it lets other requests go first


class _Job(Generic[T]):
    def __init__(self, request: bytes, patience: Timeouts) -> None:
        self.request = request
        self.patience = patience
        self.answer: asyncio.Future[T | None] = asyncio.get_running_loop().create_future()
        self._timer: asyncio.TimerHandle | None = None

    def give_up_after(self, seconds: float) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = self.answer.get_loop().call_later(seconds, self.end)

    def end(self, answer: T | None = None) -> None:
        """Only the first call counts."""
        if self._timer:
            self._timer.cancel()
        if not self.answer.done():
            self.answer.set_result(answer)


class Pool(Generic[T]):
    def __init__(
        self,
        name: str,
        command: Sequence[str],
        read: Callable[[bytes], T],
        size: int,
        patience: Timeouts,
    ) -> None:
        """`command` runs `child.serve`, and `read` makes sense of an answer that is not empty."""
        self._name = name
        self._command = command
        self._read = read
        self._size = size
        self._patience = patience
        self._alive: set[Process] = set()
        self._idle = 0
        # The jobs that wait for a worker, by whether they give way.
        self._waiting: tuple[deque[_Job[T]], ...] = deque(), deque()
        self._new_job = asyncio.Event()
        self._closed = False
        self._tasks: set[asyncio.Task[None]] = set()

    @property
    def pids(self) -> list[int]:
        """The workers that are warm."""
        return [process.pid for process in self._alive]

    def launch(self) -> list[asyncio.Event]:
        """Starts the workers. Each one's event is set once it is warm or has failed to start."""
        tried = [asyncio.Event() for _ in range(self._size)]
        self._tasks.update(asyncio.create_task(self._keep_one(event)) for event in tried)
        return tried

    async def start(self) -> None:
        for event in self.launch():
            await event.wait()

    async def close(self) -> None:
        self._closed = True
        for line in self._waiting:
            while line:
                line.popleft().end()
        tasks, self._tasks = self._tasks, set()
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def ask(self, request: bytes, patience: Timeouts | None = None) -> T | None:
        """None if no worker is alive, free in time, or able to answer."""
        patience = patience or self._patience
        if self._closed or not (self._alive or patience.for_warmth):
            return None
        job, line = _Job[T](request, patience), self._waiting[patience.gives_way]
        has_a_worker = self._idle > sum(map(len, self._waiting))
        job.give_up_after(patience.answer if has_a_worker else patience.queue)
        line.append(job)
        self._new_job.set()
        try:
            return await job.answer
        finally:
            job.end()
            if job in line:
                line.remove(job)

    async def _next_job(self) -> _Job[T]:
        self._idle += 1
        try:
            while not any(self._waiting):
                self._new_job.clear()
                await self._new_job.wait()
        finally:
            self._idle -= 1
        return next(filter(None, self._waiting)).popleft()

    async def _work(self, process: Process) -> None:
        """Reads each answer even if nobody waits for it any more, or it would pass for the next."""
        while True:
            job = await self._next_job()
            job.give_up_after(job.patience.answer)
            try:
                process.stdin.write(frame(job.request))
                body = await _next_frame(process, job.patience.hang)
                job.end(self._read(body) if body else None)
            except Exception as error:
                log.warning("A %s worker did not answer: %r", self._name, error)
                self._alive.discard(process)
                process.kill()
                return
            finally:
                job.end()
            # A request or its answer may be a whole match, and must not stay until the next.
            del job, body

    async def _keep_one(self, tried: asyncio.Event) -> None:
        pause = self._patience.restart
        while True:
            try:
                await self._run_one(tried)
                pause = self._patience.restart
            except FAULTS as error:
                log.warning("A %s worker did not start: %r", self._name, error)
                pause = min(2 * pause, self._patience.start)
            finally:
                tried.set()
            await asyncio.sleep(pause)

    async def _run_one(self, warm: asyncio.Event) -> None:
        async with Process(self._command) as process:
            await _next_frame(process, self._patience.start)
            self._alive.add(process)
            working = asyncio.create_task(self._work(process))
            warm.set()
            try:
                await process.closed()
            finally:
                self._alive.discard(process)
                working.cancel()
        log.warning("A %s worker ended with status %d.", self._name, await process.status())


async def _next_frame(process: Process, seconds: float) -> bytes:
    async with asyncio.timeout(seconds):
        header = await process.stdout.readexactly(HEADER.size)
        return await process.stdout.readexactly(*HEADER.unpack(header))
