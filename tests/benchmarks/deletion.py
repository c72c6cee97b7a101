"""`python -m tests.benchmarks.deletion`: how long others wait while a table is deleted."""

import asyncio
import sqlite3
import sys
import tempfile
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from tests.benchmarks.season import timed
from tests.support.past import with_history
from tischle.store.base import Row
from tischle.store.sqlite import SqliteStore

TARGET_MS = 100
ROW = Row("a", "AAAA", 0, 0, bytes(3000))
# The deleted table's matches, the other's, and the seconds for which a backup reads.
CASES = {
    "1 match, under a backup": (1, 0, 1),
    "3,000 matches": (3000, 0, 0),
    "3,000 matches, under a backup": (3000, 0, 1),
    "1 match, and a rewrite of 15 MB": (1, 680, 0),
}


async def measure(path, matches, others, backup_seconds):
    store = SqliteStore(path)
    await store.open()
    for row, past in ((ROW, others), (replace(ROW, id="b", code="BBBB"), matches)):
        await store.create(row, None)
        with_history(path, row.id, past, notes=150, content=bytes(100))
    # The log that filling it left is no part of a deletion.
    await store._all("PRAGMA wal_checkpoint(TRUNCATE)", ())
    with closing(sqlite3.connect(path)) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT count(*) FROM tables").fetchall()
        asyncio.get_running_loop().call_later(backup_seconds, backup.rollback)
        began, waits = time.perf_counter(), []
        answer = asyncio.create_task(timed(store.delete("b")))
        while not answer.done() or store._eraser._task:
            waits.append(await timed(store.swap(replace(ROW, seq=len(waits) + 1), len(waits))))
            # Ever longer lulls, so that moves meet a rewrite at each of its stages.
            await asyncio.sleep(min(len(waits) * 0.002, 0.2))
        seconds = time.perf_counter() - began
    await store.close()
    return await answer, max(waits), seconds


if __name__ == "__main__":
    worst = 0
    for name, case in CASES.items():
        with tempfile.TemporaryDirectory() as folder:
            answer, wait, seconds = asyncio.run(measure(Path(folder) / "db", *case))
        print(f"{name}: answer {answer:.0f} ms, slowest move {wait:.0f} ms, erased {seconds:.1f} s")
        worst = max(worst, wait)
    print(f"Target for the slowest move: {TARGET_MS} ms")
    sys.exit(worst > TARGET_MS)
