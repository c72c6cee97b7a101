"""The server's CPU for a move, against that of version 0.1.0 in the same run."""

import io
import subprocess
import sys
import tarfile
from contextlib import ExitStack

from tests.benchmarks.crowd import run
from tests.benchmarks.crowd.ratio import TURN_SECONDS, turn
from tests.benchmarks.crowd.seat import LeanSeat, Seat
from tests.benchmarks.crowd.usage import report, server_in
from tests.programs import ROOT
from tests.support.server import TISCHLE

RELEASE = "7fd3fe9"
TARGETS = {Seat: 1.1, LeanSeat: 0.85}


def released_server(folder, *more):
    """The command that starts it, from this repository's history."""
    export = ["git", "-C", ROOT, "archive", RELEASE, "backend", "shared", *more]
    with tarfile.open(fileobj=io.BytesIO(subprocess.check_output(export))) as archive:
        archive.extractall(folder, filter="data")
    start = "from tischle.cli import app; app()"
    return ["env", f"PYTHONPATH={folder / 'backend'}", sys.executable, "-c", start]


async def release(folder, tables=20, seconds=30):
    """With the server's side of the physics. The servers take turns, as in `ratio`."""
    commands = [(released_server(folder / "source"), Seat), *(([TISCHLE], k) for k in TARGETS)]
    with ExitStack() as stack:
        sides = []
        for number, (command, kind) in enumerate(commands):
            server = stack.enter_context(server_in(folder / str(number), command=command))
            sides.append((server, await run.seat([server], tables, kind=kind), []))
        for _ in range(seconds // TURN_SECONDS):
            for server, parties, turns in sides:
                turns.append(await turn(server.process.pid, parties))
    then, *now = (1000 * sum(t for t, _ in turns) / sum(n for _, n in turns) for *_, turns in sides)
    report(f"CPU for a move at {RELEASE}: {then:.2f} ms")
    met = []
    for ms, (kind, most) in zip(now, TARGETS.items(), strict=True):
        line = f"  Protocol {kind.protocol}: {ms:.2f} ms, {ms / then:.2f} times"
        met.append(report(line, ms / then <= most))
    return all(met)
