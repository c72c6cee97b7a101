"""Latency, bank share, memory and losses, on SQLite."""

import asyncio
import time

from tests.benchmarks.crowd import run
from tests.benchmarks.crowd.release import both_servers, compared
from tests.benchmarks.crowd.run import Summary
from tests.benchmarks.crowd.usage import cpu, database_of, memory, report, server_in, workers_cpu

P99_MS = 100
BANK_SHARE = 0.05
SOCKET_BYTES = 50_000
# Matches grow as they are played, and SQLite's page cache fills.
FLAT = 1.05
MASTER_TABLES = 20
CROWDED_SHARE = 0.33


def _spent(server):
    workers = (workers_cpu(server, module) for module in ("physics", "bot_worker"))
    return cpu(server.process.pid), *workers, cpu()


def _report_cpu(server, before, seconds):
    shares = [(now - then) / seconds for now, then in zip(_spent(server), before, strict=True)]
    names = "server", "physics", "masters", "generator"
    report("  Of one core: " + ", ".join(map("{} {:.0%}".format, names, shares)))


def _nothing_lost(server, parties, faults):
    """Kills the server, so that only what is in the file counts."""
    server.kill()
    with database_of(server) as database:
        stored = dict(database.execute("SELECT code, seq FROM tables"))
    wrong = sum(stored[party.code] != party.acknowledged for party in parties)
    line = f"  {len(faults)} faults {faults[:3]}, {wrong} tables not stored as acknowledged"
    return report(line, not faults and not wrong)


async def _masters_from(server, when):
    await asyncio.sleep(when - time.monotonic())
    parties = await run.seat([server], MASTER_TABLES, masters=3)
    return parties, [asyncio.create_task(party.keep_bots_busy()) for party in parties]


async def steady(folder, tables=500, seconds=600):
    """After that, master bots play at further tables for a fifth as long."""
    with server_in(folder) as server:
        empty = memory(server)
        parties = await run.seat([server], tables)
        report(f"{tables} tables for {seconds} s, from {time.strftime('%X')}")
        start, before, sizes = time.monotonic(), _spent(server), []
        masters_at = start + seconds
        playing = asyncio.create_task(run.play(parties, 1.2 * seconds))
        joining = asyncio.create_task(_masters_from(server, masters_at))
        for tenth in range(1, 13):
            await asyncio.sleep(start + tenth * seconds / 10 - time.monotonic())
            sizes.append(memory(server))
            report(f"  After {tenth * seconds / 10:.0f} s: {sizes[-1] / 1e6:.1f} MB")
            _report_cpu(server, before, seconds / 10)
            before = _spent(server)
        (moves, faults), (bots, busy) = await playing, await joining
        faults += [repr(task.exception()) for task in busy if not task.cancel()]
        for tenth in range(12):
            part = [move for move in moves if (move.due - start) * 10 // seconds == tenth]
            report(f"  Tenth {tenth + 1}: {Summary.of(part)}")
        alone = Summary.of([move for move in moves if move.due < masters_at])
        beside = Summary.of([move for move in moves if move.due >= masters_at])
        changes = sum(party.seats[0].seq for party in bots)
        # While the tables are the same ones.
        sizes = sizes[:10]
        used = [size - empty for size in sizes]
        each, growth = max(used) / (4 * tables), used[-1] / used[1]
        return all(
            [
                report(f"  {alone}", alone.p99 <= P99_MS and alone.bank <= BANK_SHARE),
                report(f"  Beside masters ({changes} changes): {beside}", beside.p99 <= P99_MS),
                report(
                    f"  {each / 1000:.1f} KB a socket above {empty / 1e6:.1f} MB",
                    each <= SOCKET_BYTES,
                ),
                report(f"  Memory since the first fifth: {growth - 1:+.1%}", growth <= FLAT),
                _nothing_lost(server, parties, faults),
            ]
        )


async def crowded(folder, tables=1250, seconds=60):
    p99s, met = [], []
    for server in both_servers(folder):
        with server:
            parties = await run.seat([server], tables)
            start, before = time.monotonic(), _spent(server)
            moves, faults = await run.play(parties, seconds)
            p99s.append((summary := Summary.of(moves)).p99)
            report(f"{tables} tables for {seconds} s, {server.folder.name}: {summary}")
            _report_cpu(server, before, time.monotonic() - start)
            met.append(_nothing_lost(server, parties, faults))
    met.append(compared("p99", "ms", *p99s, CROWDED_SHARE))
    return report(f"  At most {P99_MS} ms", p99s[-1] <= P99_MS) and all(met)
