"""The server's CPU for a move, against a bare relay that sends the same bytes."""

import asyncio
import pickle
import socket
import sys
from contextlib import asynccontextmanager
from pathlib import Path

import httpx

from tests.benchmarks.crowd import run
from tests.benchmarks.crowd.party import Party
from tests.benchmarks.crowd.seat import Seat
from tests.benchmarks.crowd.usage import cpu, report, server_in
from tests.support.server import TISCHLE

NO_PHYSICS = [sys.executable, Path(__file__).with_name("no_physics.py")]
TARGET = 3.5
MOVES_A_SECOND = 250
# The two take turns, since a shared machine's speed drifts by a third within a minute.
TURN_SECONDS = 2


async def turn(pid, parties):
    """The CPU seconds that it took, and the number of moves."""
    before = cpu(pid)
    moves, faults = await run.play(parties, TURN_SECONDS, every=len(parties) / MOVES_A_SECOND)
    assert not faults, faults
    return cpu(pid) - before, len(moves)


@asynccontextmanager
async def _relay(file):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        # Accepted sockets inherit it. uvicorn does not set it on a socket that it is handed.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        fd = listener.fileno()
        command = [sys.executable, "-m", "tests.benchmarks.crowd.relay", file, str(fd)]
        relay = await asyncio.create_subprocess_exec(*command, pass_fds=[fd])
        try:
            yield relay.pid, listener.getsockname()[1]
        finally:
            relay.kill()
            await relay.wait()


async def _hand_over_tapes(parties, file, port):
    file.write_bytes(pickle.dumps({party.code: party.tape for party in parties}))
    for party in parties:
        party.tape = []
    async with httpx.AsyncClient(trust_env=False, timeout=60) as http:
        (await http.post(f"http://127.0.0.1:{port}/tapes")).raise_for_status()


async def _against_relay(folder, command, tables, seconds):
    """The ratio, and a line that gives it."""
    file, turns = folder / "tapes", ([], [])
    with server_in(folder, command=command) as server:
        parties = await run.seat([server], tables, kind=Seat)
        for party in parties:
            party.tape = [([seat.state for seat in party.seats], None)]
        async with _relay(file) as (relay, port):
            await _hand_over_tapes(parties, file, port)
            copies = [Party(party.code, range(4)) for party in parties]
            for party in copies:
                await party.connect([port])
            for _ in range(seconds // TURN_SECONDS):
                turns[0].append(await turn(server.process.pid, parties))
                await _hand_over_tapes(parties, file, port)
                turns[1].append(await turn(relay, copies))
    ours, bare = (1000 * sum(t for t, _ in side) / sum(n for _, n in side) for side in turns)
    return ours / bare, f"{ours:.2f} ms, {ours / bare:.1f} times the relay's {bare:.2f} ms"


async def ratio(folder, tables=20, seconds=20):
    """As many moves a second as at 500 tables, but at few: matches get far, and pings are rare."""
    _, line = await _against_relay(folder / "with", [TISCHLE], tables, seconds)
    report(f"CPU for a move, with the server's side of the physics: {line}")
    times, line = await _against_relay(folder / "without", NO_PHYSICS, tables, seconds)
    return report(f"CPU for a move without physics: {line}", times <= TARGET)
