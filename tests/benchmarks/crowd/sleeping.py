"""What tables cost that nobody is at."""

import asyncio
import time
from statistics import median

from tests.benchmarks.crowd import run
from tests.benchmarks.crowd.usage import cpu, database_of, memory, report, server_in

STARTS = 3
# What two starts on the same file differ by, and SQLite's page cache of 2 MB a connection.
SAME_CPU, SAME_BYTES = 1.2, 5e6
NUMBERS = "WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ?)"
COPIES = (
    """INSERT INTO tables (id, code, seq, used_at, document, in_match)
    SELECT id || '-' || n, code || n, seq, used_at, document, in_match
    FROM numbers, (SELECT * FROM tables)""",
    """INSERT INTO parts SELECT table_id || '-' || n, kind, id, document
    FROM numbers, (SELECT * FROM parts)""",
    # Each of them waits to be woken, as for the end of its season.
    "INSERT INTO outbox SELECT id, id, 'wake', code, 1e10 FROM tables WHERE id LIKE '%-%'",
)


async def _starts(server):
    """The medians of seconds and of CPU seconds until healthy, and of memory after the sweep."""
    found = []
    for _ in range(STARTS):
        began = time.monotonic()
        server.start()
        took = time.monotonic() - began, cpu(server.process.pid)
        await asyncio.sleep(2)
        found.append((*took, memory(server)))
        server.stop()
    return [median(figures) for figures in zip(*found, strict=True)]


async def sleeping(folder, tables=100_000, seconds=2):
    """Copies of one table of each game, which has been played for `seconds`."""
    server = server_in(folder, workers=0).start()
    try:
        await run.play(await run.seat([server], 2), seconds, every=seconds / 150)
    finally:
        server.stop()
    few = await _starts(server)
    with database_of(server) as database, database:
        for copy in COPIES:
            database.execute(f"{NUMBERS} {copy}", [tables // 2 - 1])
    many = await _starts(server)
    size = sum(file.stat().st_size for file in server.data.iterdir())
    for count, (took, spent, used) in ((2, few), (tables, many)):
        report(f"{count} sleeping: up in {took:.2f} s ({spent:.2f} s of CPU), {used / 1e6:.1f} MB")
    same = many[1] <= SAME_CPU * few[1] and many[2] <= few[2] + SAME_BYTES
    return report(f"  No dearer, with {size / 1e6:.0f} MB on disk", same)
