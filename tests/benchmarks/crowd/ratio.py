"""The server's CPU for a move, against a bare relay that sends the same bytes."""

import asyncio
import pickle
import socket
import sys

from tests.benchmarks.crowd import run
from tests.benchmarks.crowd.party import Party
from tests.benchmarks.crowd.usage import cpu, report, server_in

TARGET = 5
MOVES_A_SECOND = 250


async def _cpu_a_move(pid, parties, seconds):
    before = cpu(pid)
    moves, faults = await run.play(parties, seconds, every=len(parties) / MOVES_A_SECOND)
    assert not faults, faults
    return 1000 * (cpu(pid) - before) / len(moves)


async def _relayed(tapes, codes, seconds):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        # Accepted sockets inherit it. uvicorn does not set it on a socket that it is handed.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        fd = listener.fileno()
        command = [sys.executable, "-m", "tests.benchmarks.crowd.relay", tapes, str(fd)]
        relay = await asyncio.create_subprocess_exec(*command, pass_fds=[fd])
        try:
            parties = [Party(code, range(4)) for code in codes]
            for party in parties:
                await party.connect([listener.getsockname()[1]])
            return await _cpu_a_move(relay.pid, parties, seconds)
        finally:
            relay.kill()
            await relay.wait()


async def ratio(folder, tables=20, seconds=20):
    """As many moves a second as at 500 tables, but at few: matches get far, and pings are rare."""
    with server_in(folder) as server:
        parties = await run.seat([server], tables)
        for party in parties:
            party.tape = [([seat.state for seat in party.seats], None)]
        ours = await _cpu_a_move(server.process.pid, parties, seconds)
    tapes = {party.code: party.tape for party in parties}
    (folder / "tapes").write_bytes(pickle.dumps(tapes))
    bare = await _relayed(folder / "tapes", tapes, seconds)
    line = f"CPU for a move: {ours:.2f} ms, {ours / bare:.1f} times the relay's {bare:.2f} ms"
    return report(line, ours / bare <= TARGET)
