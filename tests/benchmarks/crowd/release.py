"""The server's CPU for a move, against that of version 0.1.0 in the same run."""

import io
import subprocess
import sys
import tarfile
from contextlib import ExitStack

from tests.benchmarks.crowd import run
from tests.benchmarks.crowd.ratio import TURN_SECONDS, turn
from tests.benchmarks.crowd.usage import report, server_in
from tests.programs import ROOT

RELEASE = "7fd3fe9"
TARGET = 1.1


def _released_server(folder):
    """The command that starts it, from this repository's history."""
    export = ["git", "-C", ROOT, "archive", RELEASE, "backend", "shared"]
    with tarfile.open(fileobj=io.BytesIO(subprocess.check_output(export))) as archive:
        archive.extractall(folder, filter="data")
    start = "from tischle.cli import app; app()"
    return ["env", f"PYTHONPATH={folder / 'backend'}", sys.executable, "-c", start]


async def release(folder, tables=20, seconds=30):
    """With the server's side of the physics. The two take turns, as in `ratio`."""
    with ExitStack() as stack:
        ours = stack.enter_context(server_in(folder / "ours"))
        theirs = stack.enter_context(
            server_in(folder / "theirs", command=_released_server(folder / "source"))
        )
        sides = [(server, await run.seat([server], tables), []) for server in (ours, theirs)]
        for _ in range(seconds // TURN_SECONDS):
            for server, parties, turns in sides:
                turns.append(await turn(server.process.pid, parties))
    now, then = (1000 * sum(t for t, _ in turns) / sum(n for _, n in turns) for *_, turns in sides)
    line = f"CPU for a move: {now:.2f} ms, {now / then:.2f} times the {then:.2f} ms of {RELEASE}"
    return report(line, now / then <= TARGET)
