"""One server against two, on PostgreSQL."""

from contextlib import ExitStack

import psutil

from tests.benchmarks.crowd import run
from tests.benchmarks.crowd.usage import cpu, report, server_in
from tests.support.postgres import Postgres


def _spent(servers, postgres):
    backends = psutil.Process(postgres.process.pid).children()
    return sum(cpu(server.process.pid) for server in servers), sum(cpu(p.pid) for p in backends)


async def _measure(folder, postgres, count, tables, seconds):
    # Two physics workers in all, as there are two cores.
    settings = {"database": postgres.new_database(), "workers": 2 // count}
    with ExitStack() as stack:
        servers = [
            stack.enter_context(server_in(folder / str(n), **settings)) for n in range(count)
        ]
        parties = await run.seat(servers, tables)
        before = _spent(servers, postgres)
        moves, faults = await run.play(parties, seconds)
        after = _spent(servers, postgres)
    ours, theirs = (1000 * (b - a) / len(moves) for a, b in zip(before, after, strict=True))
    report(f"{count} on PostgreSQL, {tables} tables for {seconds} s: {run.Summary.of(moves)}")
    report(f"  CPU for a move: {ours:.2f} ms in the servers, {theirs:.2f} ms in PostgreSQL")
    return report(f"  {len(faults)} faults {faults[:3]}", not faults)


async def servers(folder, tables=250, seconds=20):
    """With two, each table has two seats on each: the dearest way to spread them."""
    with Postgres() as postgres:
        return all([await _measure(folder, postgres, count, tables, seconds) for count in (1, 2)])
