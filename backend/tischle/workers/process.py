"""Starts a worker without holding up the event loop.

uvloop's own way is a `fork`, which stopped a server with 2,000 sockets for 0.1 s. `Popen` copies no
memory.
"""

import asyncio
import os
import subprocess
import sys
from collections.abc import Sequence
from typing import Self

if sys.platform == "win32":
    # Only its pipes can be waited for there.
    from asyncio.windows_utils import Popen
else:
    from subprocess import Popen


class _Output(asyncio.StreamReaderProtocol):
    def __init__(self, reader: asyncio.StreamReader) -> None:
        super().__init__(reader)
        self.closed = asyncio.Event()

    def eof_received(self) -> bool:
        super().eof_received()
        # uvloop would keep the pipe open otherwise.
        return False

    def connection_lost(self, error: Exception | None) -> None:
        super().connection_lost(error)
        self.closed.set()


class Process:
    """Enter it to connect its pipes. Leaving kills it."""

    stdin: asyncio.WriteTransport

    def __init__(self, command: Sequence[str]) -> None:
        self._popen = Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            bufsize=0,
            # numpy would start a thread for each core, and the arrays here are tiny.
            env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
            # Out of the terminal's reach: Ctrl-C is for the server, which then closes the pool.
            # Not a session of its own: Linux shares the CPU evenly among those, whatever `nice`.
            process_group=None if sys.platform == "win32" else 0,
        )
        self.pid = self._popen.pid
        self.stdout = asyncio.StreamReader()
        self._output = _Output(self.stdout)
        self._pipes: list[asyncio.BaseTransport] = []

    async def __aenter__(self) -> Self:
        loop = asyncio.get_running_loop()
        try:
            reading, _ = await loop.connect_read_pipe(lambda: self._output, self._popen.stdout)
            self._pipes.append(reading)
            self.stdin, _ = await loop.connect_write_pipe(asyncio.Protocol, self._popen.stdin)
            self._pipes.append(self.stdin)
        except BaseException:
            await self.__aexit__()
            raise
        return self

    async def __aexit__(self, *error: object) -> None:
        self.kill()
        for pipe in self._pipes:
            pipe.close()
        await self.status()

    def kill(self) -> None:
        self._popen.kill()

    async def closed(self) -> None:
        """Until its output closes, which a worker does only as it ends."""
        await self._output.closed.wait()

    async def status(self) -> int:
        return await asyncio.to_thread(self._popen.wait)
