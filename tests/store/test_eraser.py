"""A deleted table leaves the SQLite file without holding up the others."""

import asyncio
import sqlite3
import subprocess
from contextlib import closing, contextmanager
from dataclasses import replace

import pytest

from tests.store.test_contract import ROW
from tests.support.past import with_history
from tischle.store import eraser
from tischle.store.sqlite import SqliteStore

pytestmark = pytest.mark.anyio
SECRET = b"Adelheid"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "db"


@pytest.fixture
async def store(path, monkeypatch):
    monkeypatch.setattr(eraser, "RETRY_AFTER", 0.01)
    opened = SqliteStore(path)
    await opened.open()
    await opened.create(ROW, None)
    await opened.create(replace(ROW, id="gone", code="GONE", document=SECRET), None)
    # Whatever waits for a lock now waits for longer than the test may take.
    for connection in (opened._committer, opened._long_reads):
        await connection.read(lambda db: db.execute("PRAGMA busy_timeout = 999999").fetchall())
    yield opened
    await opened.close()


@contextmanager
def backup_reading(path):
    with closing(sqlite3.connect(path)) as db:
        db.execute("BEGIN")
        db.execute("SELECT * FROM tables").fetchall()
        yield


def in_the_files(path):
    # Closing a file of its own would drop this process's locks, so another one reads.
    return SECRET in subprocess.check_output(["cat", *path.parent.iterdir()])


async def notes_left(store):
    return (await store._all("SELECT count(*) FROM notes", ()))[0][0]


async def erased(store):
    while store._eraser._task:
        await store._eraser._task


@pytest.mark.parametrize("matches", [1, 3000])
async def test_a_deletion_waits_for_no_backup_and_is_erased_once_that_ends(store, path, matches):
    with_history(path, "gone", matches, notes=5, content=SECRET * 40)
    with backup_reading(path):
        assert await store.delete("gone")
        assert await store.by_code("GONE") is None
        for seq in range(30):
            assert await store.swap(replace(ROW, seq=seq + 1), seq)
        assert in_the_files(path)
        # It leaves no pile in the log for the first move after the backup to copy.
        assert await store._long_reads.read(eraser._checkpoint) < 1000
    await erased(store)
    assert not in_the_files(path)
    assert (await store.count(), await notes_left(store)) == (1, 0)


async def test_a_long_past_goes_after_the_answer_and_between_other_moves(store, path):
    with_history(path, "gone", 3000, notes=5, content=SECRET)
    assert await store.delete("gone")
    assert await store.swap(replace(ROW, seq=1), 0)
    assert await notes_left(store) > 0
    assert not await store.delete("gone")
    await erased(store)
    assert not in_the_files(path)


async def test_a_stop_ends_the_erasing(store, path):
    with_history(path, "gone", 1000, notes=5, content=SECRET)
    other = SqliteStore(path)
    await other.open()
    assert await other.delete("gone")
    await other.close()
    assert not in_the_files(path)


async def test_rewriting_a_larger_file_gives_way_to_a_move_and_is_made_later(
    store, path, monkeypatch
):
    with_history(path, ROW.id, 1000, notes=5, content=b"kept")
    loop, vacuum, log, moves = asyncio.get_running_loop(), eraser._vacuum, [], []

    async def move():
        moves.append(asyncio.create_task(store.swap(replace(ROW, seq=1), 0)))
        await asyncio.sleep(0)

    def disturbed(db):
        log.append("begun")
        if not moves:
            asyncio.run_coroutine_threadsafe(move(), loop).result()
        vacuum(db)
        log.append(db.execute("SELECT seq FROM tables").fetchone())

    monkeypatch.setattr(eraser, "_TINY_BYTES", 0)
    monkeypatch.setattr(eraser, "_vacuum", disturbed)
    assert await store.delete("gone")
    await erased(store)
    assert (log[:2], log[-1]) == (["begun", "begun"], (1,))
    assert await moves[0]
    assert await store._all("PRAGMA wal_autocheckpoint", ()) == [(1000,)]
