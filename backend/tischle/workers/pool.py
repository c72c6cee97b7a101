"""Keeps worker processes alive and hands each request to an idle one."""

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
        self._idle: deque[Process] = deque()
        # Those who wait for a worker, by whether they give way. None says that the pool has closed.
        self._waiting: tuple[deque[asyncio.Future[Process | None]], ...] = deque(), deque()
        self._closed = False
        self._tasks: set[asyncio.Task[object]] = set()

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
                line.popleft().set_result(None)
        tasks, self._tasks = self._tasks, set()
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def ask(self, request: bytes, patience: Timeouts | None = None) -> T | None:
        """None if no worker is alive, free in time, or able to answer."""
        patience = patience or self._patience
        if self._closed or not (self._alive or patience.for_warmth):
            return None
        if (process := await self._take(patience)) is None:
            return None
        # A task of its own reads the answer even if nobody waits for it any more. Left in the
        # pipe, it would be taken for the next request's.
        asking = asyncio.create_task(self._ask(process, request, patience.hang))
        self._tasks.add(asking)
        asking.add_done_callback(self._tasks.discard)
        await asyncio.wait([asking], timeout=patience.answer)
        return asking.result() if asking.done() and not asking.cancelled() else None

    async def _take(self, patience: Timeouts) -> Process | None:
        if self._idle:
            return self._idle.popleft()
        line = self._waiting[patience.gives_way]
        line.append(turn := asyncio.get_running_loop().create_future())
        try:
            await asyncio.wait([turn], timeout=patience.queue)
        except asyncio.CancelledError:
            if turn.done() and (unused := turn.result()):
                self._offer(unused)
            raise
        finally:
            if not turn.done():
                line.remove(turn)
        return turn.result() if turn.done() else None

    def _offer(self, process: Process) -> None:
        if process not in self._alive:
            return
        if line := next(filter(None, self._waiting), None):
            line.popleft().set_result(process)
        else:
            self._idle.append(process)

    async def _ask(self, process: Process, request: bytes, seconds: float) -> T | None:
        try:
            process.stdin.write(frame(request))
            body = await _next_frame(process, seconds)
            answer = self._read(body) if body else None
        except (*FAULTS, RuntimeError) as error:  # uvloop's word for a closed pipe
            log.warning("A %s worker did not answer: %r", self._name, error)
            self._alive.discard(process)
            process.kill()
            return None
        self._offer(process)
        return answer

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
            self._offer(process)
            warm.set()
            try:
                await process.closed()
            finally:
                self._alive.discard(process)
                if process in self._idle:
                    self._idle.remove(process)
        log.warning("A %s worker ended with status %d.", self._name, await process.status())


async def _next_frame(process: Process, seconds: float) -> bytes:
    async with asyncio.timeout(seconds):
        header = await process.stdout.readexactly(HEADER.size)
        return await process.stdout.readexactly(*HEADER.unpack(header))
